#include "query/rule_file.h"

const Ruleset *rule_file_compile(Pool *pool, const char *path, const char *source) {
    (void)source;
    FAIL(pool->job, FAULT_INPUT, "{0:q}: rule files are not supported", "{0:q}：不支持规则文件",
         path);
    return NULL;
}
