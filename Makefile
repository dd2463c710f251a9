# A thin front for CMake. `make` only builds; the other targets first install what they need.
.PHONY: dist dist-test test-aarch64
.PHONY: all demo test sanitize lint bench clean

CONFIGURE := cmake --log-level=WARNING
STRICT := $(if $(WERROR),-DLASTSTONE_WERROR=ON)

all:
	@scripts/packages --check build
	@$(CONFIGURE) --preset release $(STRICT) >/dev/null
	@cmake --build build --target installable

demo:
	@scripts/packages build
	@$(MAKE) --no-print-directory all
	@scripts/demo

test:
	@scripts/packages build test
	@$(CONFIGURE) --preset release -DLASTSTONE_TESTS=ON $(STRICT) >/dev/null
	@cmake --build build
	@scripts/demo
	ctest --test-dir build --output-on-failure --parallel "$$(nproc)"

sanitize:
	@scripts/packages build test
	@$(CONFIGURE) --preset sanitize >/dev/null
	@cmake --build build/sanitize
	ctest --test-dir build/sanitize --output-on-failure --parallel "$$(nproc)"

lint:
	@scripts/packages build test lint
	@$(CONFIGURE) --preset release -DLASTSTONE_TESTS=ON >/dev/null
	scripts/lint

bench: all
	@for script in $(filter-out bench/timing.sh,$(wildcard bench/*.sh)); do $$script || exit; done

dist: web
	@scripts/packages build dist
	@$(MAKE) --no-print-directory all
	@scripts/dist

dist-test: dist
	@scripts/dist-test

test-aarch64:
	@scripts/test-aarch64

clean:
	rm -rf build
