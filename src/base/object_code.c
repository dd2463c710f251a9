#include "base/object_code.h"

/* On these processors a pointer to a function is simply where its code starts. */
#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))

#include <elf.h>
#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

static bool is_within(ObjectCode code, uint64_t offset, uint64_t size) {
    return offset <= code.size && size <= code.size - offset;
}

/* Zeros if the table of symbols has none. */
static Elf64_Sym global_function(ObjectCode code, const Elf64_Shdr *table) {
    if (!is_within(code, table->sh_offset, table->sh_size)) return (Elf64_Sym){0};
    const Elf64_Sym *symbols = (const Elf64_Sym *)((const char *)code.memory + table->sh_offset);
    for (size_t i = 0; i < table->sh_size / sizeof *symbols; i++)
        if (symbols[i].st_info == ELF64_ST_INFO(STB_GLOBAL, STT_FUNC)) return symbols[i];
    return (Elf64_Sym){0};
}

/* Where the function starts, or 0. */
static uint64_t find_function(ObjectCode code) {
    const char *bytes = code.memory;
    const Elf64_Ehdr *header = code.memory;
    if (code.size < sizeof *header || memcmp(bytes, ELFMAG, SELFMAG) != 0 ||
        header->e_ident[EI_CLASS] != ELFCLASS64 ||
        !is_within(code, header->e_shoff, header->e_shnum * sizeof(Elf64_Shdr)))
        return 0;
    const Elf64_Shdr *sections = (const Elf64_Shdr *)(bytes + header->e_shoff);
    const Elf64_Shdr *end = sections + header->e_shnum;
    Elf64_Sym function = {0};
    for (const Elf64_Shdr *section = sections; section < end; section++) {
        if (section->sh_type == SHT_RELA || section->sh_type == SHT_REL) return 0;
        if (section->sh_type == SHT_SYMTAB) function = global_function(code, section);
    }
    if (!function.st_shndx || function.st_shndx >= header->e_shnum) return 0;
    uint64_t start = sections[function.st_shndx].sh_offset + function.st_value;
    return is_within(code, start, function.st_size) ? start : 0;
}

ObjectCode object_code_open(int file) {
    struct stat status;
    if (fstat(file, &status) != 0) return (ObjectCode){0};
    ObjectCode code = {.size = (size_t)status.st_size};
    code.memory = mmap(NULL, code.size, PROT_READ | PROT_EXEC, MAP_PRIVATE, file, 0);
    if (code.memory == MAP_FAILED) return (ObjectCode){0};
    uint64_t start = find_function(code);
    if (start) code.function = (BuiltFunction *)((char *)code.memory + start);
    return code;
}

void object_code_close(ObjectCode code) {
    if (code.memory) munmap(code.memory, code.size);
}

#else

ObjectCode object_code_open(int file) {
    (void)file;
    return (ObjectCode){0};
}

void object_code_close(ObjectCode code) {
    (void)code;
}

#endif
