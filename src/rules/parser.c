#include "rules/parser.h"

Node *node_new(Parser *parser, NodeKind kind, const Token *token, Node *a, Node *b) {
    Node *node = pool_scrap(parser->pool, sizeof *node);
    if (!node) {
        node = &parser->spare;
        parser->token = parser->end;
    }
    *node = (Node){kind, token, a, b};
    return node;
}

const Token *parser_take(Parser *parser) {
    return parser->token == parser->end ? parser->end : parser->token++;
}

bool parser_accept(Parser *parser, const char *text) {
    if (!token_is(parser->token, text)) return false;
    parser->token++;
    return true;
}

bool parser_at_text(Parser *parser) {
    const Token *token = parser->token;
    if ((token->kind == TOKEN_LINE || token_is(token, ",")) && token[1].kind == TOKEN_TEXT)
        parser->token++;
    return parser->token->kind == TOKEN_TEXT;
}

void parser_miss(Parser *parser, Phrase expected) {
    const Token *found = parser->token;
    if (found->kind == TOKEN_LINE || found->kind == TOKEN_END)
        MISTAKE(parser, found, "expected {0} before the end of the line", "行末缺少{0}", expected);
    else if (token_is(found, "="))
        MISTAKE(parser, found, "expected {0}, not '='; to compare, write ==",
                "这里应为{0}，而不是“=”；比较是否相等要写 ==", expected);
    else
        MISTAKE(parser, found, "expected {0}, not {1:q}", "这里应为{0}，而不是{1:q}", expected,
                found->text);
}

void parser_expect(Parser *parser, const char *text) {
    if (parser_accept(parser, text) || !job_ok(parser->pool->job)) return;
    const char *quoted = FORMAT(parser->pool, "{0:q}", text);
    parser_miss(parser, (Phrase){quoted, quoted});
}

void parser_descend(Parser *parser) {
    if (++parser->depth <= DEEPEST_NESTING) return;
    FAIL_AT(parser->pool->job, parser->source, parser->token->offset, FAULT_LIMIT,
            "this nests more than {0} deep: name some parts with let",
            "嵌套超过 {0} 层：请用 let 给其中一部分起名", DEEPEST_NESTING);
    parser->token = parser->end;
}

Node *parse_several(Parser *parser, Rule *rule) {
    Node *first = rule(parser);
    for (Node *last = first; parser_accept(parser, ","); last = last->next)
        last->next = rule(parser);
    return first;
}

Node *parse_name(Parser *parser) {
    if (parser->token->kind != TOKEN_NAME) parser_miss(parser, (Phrase){"a name", "名字"});
    return node_new(parser, NODE_NAME, parser_take(parser), NULL, NULL);
}

void parse_line_end(Parser *parser) {
    if (parser->token->kind != TOKEN_LINE && parser->token->kind != TOKEN_END)
        parser_miss(parser, (Phrase){"the end of the line", "行末"});
}
