#include "teach/worksheet_recipes.h"

#include <stdlib.h>
#include <string.h>

/* A game or a topic has every level from its easiest up. Those of one level run from easy to hard.
 */
static const Recipe recipes[] = {
    {"take", 1, TOPIC_ONE_PILE, "9..24", "--moves 1..<2 4>"},
    {"count", 1, TOPIC_BEYOND, "", "--goal <12 30> --moves 1..<2 4>"},
    {"count", 2, TOPIC_ONE_PILE, "", "--goal <30 100> --moves 1..<3 8>"},
    {"take", 3, TOPIC_ONE_PILE, "1000..2030", "--moves 1..<4 9>"},
    {"take", 2, TOPIC_MISERE, "15..60", "--moves 1..<2 5> --misere"},
    {"count", 2, TOPIC_BEYOND, "", "--goal <20 60> --moves 1..<2 5> --misere"},
    {"count", 3, TOPIC_MISERE, "", "--goal <100 2030> --moves 1..<4 9> --misere"},
    {"count", 3, TOPIC_BEYOND, "", "--goal <100 2030> --moves 2..<4 7>"},
    {"take", 2, TOPIC_AT_LEAST_TWO, "20..80", "--moves <2 3>..<4 6>"},
    {"take", 3, TOPIC_AT_LEAST_TWO, "200..2030", "--moves 2..<4 7> --misere"},
    {"take", 3, TOPIC_BEYOND, "20..100", "--moves 1,3,<4 6>"},

    {"nim", 1, TOPIC_TWO_PILES, "4..15 4..15", ""},
    {"nim", 2, TOPIC_TWO_PILES, "8..40 8..40", "--misere"},
    {"nim", 2, TOPIC_BEYOND, "1..7 2..7 3..7", ""},
    {"take", 3, TOPIC_TWO_PILES, "10..40 10..40", "--moves 1..<3 5>"},
    {"nim", 3, TOPIC_BEYOND, "3..15 3..15 3..15", ""},
    {"nim", 3, TOPIC_BEYOND, "2..20 2..20 2..20 2..20", "--misere"},

    {"board", 1, TOPIC_BOARDS, "4..8 3..6", "--piece king"},
    {"board", 1, TOPIC_BEYOND, "4..8 4..7", "--piece rook"},
    {"board", 2, TOPIC_BEYOND, "6..10 5..8", "--piece king --misere"},
    {"board", 2, TOPIC_BOARDS, "5..9 4..8", "--piece queen"},
    {"board", 3, TOPIC_BOARDS, "9..14 7..10", "--piece queen"},
    {"board", 3, TOPIC_BEYOND, "7..11 6..9", "--steps 1:0,0:1,<2 3>:1"},

    {"chocolate", 1, TOPIC_CHOCOLATE, "3..5 3..8", ""},
    {"chocolate", 2, TOPIC_CHOCOLATE, "5..9 6..14", ""},
    {"chocolate", 3, TOPIC_CHOCOLATE, "5..12 6..16", "--misere"},
    {"diagonals", 1, TOPIC_DIAGONALS, "5..9", ""},
    {"diagonals", 2, TOPIC_DIAGONALS, "6..12", "--no-touch"},
    {"diagonals", 2, TOPIC_BEYOND, "10..16", ""},
    {"diagonals", 3, TOPIC_BEYOND, "14..24", "--no-touch"},
    {"diagonals", 3, TOPIC_DIAGONALS, "13..24", "--misere"},
    {"horses", 1, TOPIC_HORSES, "", "--ours [1 9],[1 9],[1 9] --theirs [1 9],[1 9],[1 9]"},
    {"horses", 2, TOPIC_HORSES, "",
     "--ours [1 12],[1 12],[1 12],[1 12],[1 12] --theirs [3 15],[3 15],[3 15],[3 15],[3 15]"},
    {"horses", 3, TOPIC_HORSES, "",
     "--ours <1 9>,<1 9>,<1 9>,<1 9>,<1 9>,<1 9> --theirs <3 9>,<3 9>,<3 9>,<3 9>,<3 9>,<3 9>"},

    {"wythoff", 1, TOPIC_BEYOND, "2..7 3..8", ""},
    {"wythoff", 2, TOPIC_BEYOND, "5..14 8..21", ""},
    {"wythoff", 3, TOPIC_BEYOND, "14..26 22..42", ""},
    {"scoring-nim", 1, TOPIC_BEYOND, "2..6 2..6", "--bonus <1 5>"},
    {"scoring-nim", 2, TOPIC_BEYOND, "1..4 2..5 3..6", "--bonus <2 9>"},
    {"scoring-nim", 3, TOPIC_BEYOND, "2..7 3..8 4..9", "--bonus -<2 12>"},
    {"fibonacci", 1, TOPIC_BEYOND, "4..13", ""},
    {"fibonacci", 2, TOPIC_BEYOND, "14..40", ""},
    {"fibonacci", 3, TOPIC_BEYOND, "41..150", ""},
    {"staircase", 1, TOPIC_BEYOND, "1..5 1..5 1..5", ""},
    {"staircase", 2, TOPIC_BEYOND, "1..7 1..7 1..7 1..7", ""},
    {"staircase", 3, TOPIC_BEYOND, "1..9 1..9 1..9 1..9 1..9", ""},
    {"moore", 1, TOPIC_BEYOND, "1..4 1..4 1..4", "--piles 2"},
    {"moore", 2, TOPIC_BEYOND, "1..7 1..7 1..7 1..7", "--piles 2"},
    {"moore", 3, TOPIC_BEYOND, "1..7 1..7 1..7 1..7 1..7", "--piles <2 3>"},
    {"kayles", 1, TOPIC_BEYOND, "1..4 2..6", ""},
    {"kayles", 2, TOPIC_BEYOND, "2..7 5..10", ""},
    {"kayles", 3, TOPIC_BEYOND, "2..9 2..9 4..12", ""},
    {"dawson", 1, TOPIC_BEYOND, "4..9", ""},
    {"dawson", 2, TOPIC_BEYOND, "10..20", ""},
    {"dawson", 3, TOPIC_BEYOND, "3..12 5..14", ""},
    {"officers", 1, TOPIC_BEYOND, "3..8", ""},
    {"officers", 2, TOPIC_BEYOND, "2..7 4..10", ""},
    {"officers", 3, TOPIC_BEYOND, "2..9 3..10 4..12", ""},
    {"grundy", 1, TOPIC_BEYOND, "4..10", ""},
    {"grundy", 2, TOPIC_BEYOND, "11..20", ""},
    {"grundy", 3, TOPIC_BEYOND, "3..12 5..16", ""},
    {"0.07", 1, TOPIC_BEYOND, "2..4 3..7", ""}, /* and every other code */
    {"0.07", 2, TOPIC_BEYOND, "3..8 4..10", ""},
    {"0.07", 3, TOPIC_BEYOND, "3..10 3..12 5..15", ""},
};

Phrase topic_title(Topic topic) {
    static const Phrase titles[] = {{"One pile", "取一堆与报数"},
                                    {"The last move loses", "走最后一步的人输"},
                                    {"Taking more than one", "每次不能只取一个"},
                                    {"Two piles", "取两堆"},
                                    {"Boards", "棋盘走子"},
                                    {"Chocolate", "切巧克力"},
                                    {"Diagonals", "连对角线"},
                                    {"Horse races", "田忌赛马"}};
    return titles[topic];
}

static bool suits(const Recipe *recipe, const Worksheet *sheet, Topic topic) {
    return sheet->ruleset ? strcmp(recipe->game, sheet->ruleset->name) == 0
                          : recipe->topic == topic;
}

/* Problem `index` of `count` that are shared out evenly and in order among some groups. */
typedef struct {
    size_t group, index, count;
} Share;

static Share share_out(size_t index, size_t count, size_t groups) {
    size_t group = index * groups / count;
    size_t first = (group * count + groups - 1) / groups;
    size_t next = ((group + 1) * count + groups - 1) / groups;
    return (Share){group, index - first, next - first};
}

/* A topic of the lesson may start above level 1. */
static int easiest_level(const Worksheet *sheet, Topic topic) {
    int easiest = 0;
    for (const Recipe *recipe = recipes; recipe < recipes + COUNT_OF(recipes); recipe++)
        if (suits(recipe, sheet, topic) && (!easiest || recipe->level < easiest))
            easiest = recipe->level;
    return easiest ? easiest : 1;
}

Recipe recipe_for(const Worksheet *sheet, size_t index, Random *random) {
    Share topic = share_out(index, sheet->count, sheet->ruleset ? 1 : TOPIC_BEYOND);
    int easiest = (int)most_of(sheet->level, easiest_level(sheet, (Topic)topic.group));
    Share place = share_out(topic.index, topic.count,
                            sheet->level ? 1 : (size_t)(HARDEST_LEVEL - easiest + 1));
    int level = easiest + (int)place.group;
    const Recipe *found[COUNT_OF(recipes)];
    size_t count = 0;
    for (const Recipe *recipe = recipes; recipe < recipes + COUNT_OF(recipes); recipe++)
        if (recipe->level == level && suits(recipe, sheet, (Topic)topic.group))
            found[count++] = recipe;
    if (!count) return (Recipe){NULL, level, TOPIC_BEYOND, "", ""};
    return *found[(place.index * count + random_next(random) % count) / place.count];
}

int64_t random_in(Random *random, Range range, int64_t growth) {
    return random_between(random, range.least,
                          range.most + (range.most - range.least) * growth / 4);
}

const char *recipe_options(const Recipe *recipe, int64_t growth, Random *random, Pool *pool) {
    Text text = text_in(pool);
    uint64_t used = 0;
    for (const char *rest = recipe->options; *rest; rest++) {
        if (*rest != '<' && *rest != '[') {
            text_add_bytes(&text, rest, 1);
            continue;
        }
        char *end;
        Range range = {strtol(rest + 1, &end, 10)};
        range.most = strtol(end, &end, 10);
        int64_t number = random_in(random, range, growth);
        while (*rest == '[' && used >> number % 64 & 1) number = random_in(random, range, growth);
        used |= UINT64_C(1) << number % 64;
        text_add_number(&text, number);
        rest = end;
    }
    return text_string(&text);
}
