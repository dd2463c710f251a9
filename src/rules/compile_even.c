/* Finds the loops whose moves the search can take as a Run, without the machine making each. */
#include "rules/compiler.h"

enum { UNEVEN = 2, WIDEST_STATE = 64 };

typedef struct {
    Compiler *compiler;
    Register counter;
    uint64_t varying; /* the variables of the state that depend on the counter by now */
} Analysis;

/* As a polynomial in the counter; UNEVEN for anything that is not plainly of degree 0 or 1. */
static int degree_of(const Analysis *analysis, const Node *node, int depth) {
    if (node->kind == NODE_NUMBER) return 0;
    if (node->kind == NODE_NAME) {
        const Binding *binding = find_binding(analysis->compiler, node->token->text);
        if (!binding || binding->value.type.depth) return UNEVEN;
        Register at = binding->value.at;
        return at == analysis->counter || (at < WIDEST_STATE && analysis->varying >> at & 1);
    }
    if (depth == DEEPEST_NESTING) return UNEVEN;
    if (node->kind == NODE_NEGATIVE) return degree_of(analysis, node->a, depth + 1);
    if (node->kind != NODE_ARITHMETIC) return UNEVEN;
    int left = degree_of(analysis, node->a, depth + 1),
        right = degree_of(analysis, node->b, depth + 1);
    if (token_among(node->token, "+ -")) return (int)most_of(left, right);
    return left + right == 0 ? 0 : token_is(node->token, "*") && left + right == 1 ? 1 : UNEVEN;
}

/* A part may be several numbers in brackets. */
static bool are_even(const Analysis *analysis, const Node *values) {
    for (; values; values = values->next)
        if (values->kind == NODE_LIST && !token_is(values->token, "{")
                ? !are_even(analysis, values->a)
                : degree_of(analysis, values, 0) >= UNEVEN)
            return false;
    return true;
}

static bool assigns_evenly(Analysis *analysis, const Node *node) {
    if (!token_among(node->token, "= += -=") || !are_even(analysis, node->b)) return false;
    for (const Node *target = node->a; target; target = target->next) {
        const Binding *binding = find_binding(analysis->compiler, target->token->text);
        if (target->kind != NODE_NAME || !binding || binding->value.at >= WIDEST_STATE ||
            binding->role != ROLE_STATE)
            return false;
        analysis->varying |= UINT64_C(1) << binding->value.at;
    }
    return true;
}

bool changes_evenly(Compiler *compiler, const Node *statements, Register counter) {
    Analysis analysis = {compiler, counter};
    for (const Node *node = statements; node; node = node->next) {
        bool has_values =
            node->kind == NODE_SPLIT || node->kind == NODE_SCORE || node->kind == NODE_AGAIN;
        if (!(has_values ? are_even(&analysis, node->a)
                         : node->kind == NODE_ASSIGN && assigns_evenly(&analysis, node)))
            return false;
    }
    return true;
}
