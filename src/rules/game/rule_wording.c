/* Moves for people: in words, and each once. */
#include "base/utf8.h"
#include "model/key_map.h"
#include "model/keys.h"
#include "rules/game/rule_game.h"

typedef struct {
    Game *game;
    Machine *machine;
    Pool pool;
    Keys keys;
    KeyMap seen; /* numbered by the last pile in which the move was made, plus 1 */
    Text text;
    MoveVisitor *is_wanted, *visit;
    void *context;
} Wording;

/* Whether each label has a blank for each choice, and so is enough to tell its move. */
static bool labels_tell_moves(const IrFile *file) {
    for (const IrMove *move = file->moves; move < file->moves + file->move_count; move++) {
        int untold = 0;
        for (const IrClause *clause = move->clauses; clause; clause = clause->next)
            untold += clause->kind == IR_FOR;
        for (const IrPiece *piece = move->label.english; piece; piece = piece->next)
            untold -= piece->value != NULL;
        if (move->label.english && untold > 0) return false;
    }
    return true;
}

/* A large board cannot be read in a sentence, and is drawn instead. */
static bool is_too_large_to_say(const IrFile *file, Position to) {
    enum { MOST_CELLS_SAID = 9 };
    bool has_grid = false;
    for (size_t i = 0; i < file->state_count; i++)
        has_grid |= file->state[i]->type.kind == LIST_GRID;
    return has_grid && !file->show.english && to.count > MOST_CELLS_SAID + file->remembered_count;
}

/* Chinese sets a space before digits and Latin letters, but none between its own characters. */
static void add_position(const Game *game, Position position, Detail detail, Text *text) {
    size_t space = text->length;
    text_add(text, " ");
    rule_describe(game, position, detail, text);
    if (text->language != LS_CHINESE || text->length < space + 2) return;
    char *words = text->bytes + space + 1;
    const char *second = words;
    utf8_next(&second);
    if (has_han(words, (size_t)(second - words))) memmove(words - 1, words, text->length-- - space);
}

void rule_word_move(const Game *game, const char *label, const Move *move, bool in_another_pile,
                    Text *text) {
    if (*label) {
        text_add(text, label);
        if (in_another_pile) TEXT_SAY(text, " (in another pile)", "（另一堆）");
        const IrFile *file = ((const Rules *)game->rules)->program->file;
        if (!is_too_large_to_say(file, move->to) || !labels_tell_moves(file)) {
            TEXT_SAY(text, ", leaving", "，局面变为");
            add_position(game, move->to, AS_TYPED, text);
        }
    } else {
        TEXT_SAY(text, "move to", "走到");
        /* What is remembered may be all that tells two moves apart. */
        add_position(game, move->to, WITH_REMEMBERED, text);
        if (in_another_pile) TEXT_SAY(text, " (in another pile)", "（另一堆）");
    }
    if (game->say_points)
        game->say_points(game, move, text);
    else if (move->points)
        TEXT_SAY(text, ", for {0} {0|point|points}", "，得 {0} 分", move->points);
    if (move->again) TEXT_SAY(text, ", and move again", "，再走一步");
}

static bool visit_once(Wording *wording, const Move *move) {
    Key key = key_of(&wording->keys, move->to);
    if (key && (move->points || move->again))
        key = key_of(&wording->keys, NUMBERS(INT64_MIN, (int64_t)key, move->points, move->again));
    Slot *slot = key ? key_map_add(&wording->seen, key) : NULL;
    if (!slot) return false;
    int64_t last_pile = slot_number(slot), pile = move->detail[0] + 1;
    if (pile <= last_pile) return true;
    slot_set_number(slot, pile);
    text_clear(&wording->text);
    rule_word_move(wording->game, text_string(wording->machine->words), move, last_pile > 0,
                   &wording->text);
    Move worded = {move->to, .points = move->points, .again = move->again,
                   .text = text_string(&wording->text)};
    return job_ok(wording->pool.job) && wording->visit(wording->context, &worded);
}

static bool visit_worded(void *context, const Move *move) {
    Wording *wording = context;
    bool wanted = !wording->is_wanted || wording->is_wanted(wording->context, move);
    return (!wanted || visit_once(wording, move)) &&
           job_tick(wording->pool.job, 32 + (int64_t)move->to.count);
}

bool rule_chosen_moves(Game *game, Position from, MoveVisitor *is_wanted, MoveVisitor *visit,
                       void *context) {
    Worker *worker = rule_worker(game);
    if (!worker) return false;
    Wording wording = {
        game,           &worker->machine,  pool_of(game->job), .is_wanted = is_wanted,
        .visit = visit, .context = context};
    wording.keys.pool = &wording.pool;
    wording.text = text_in(&wording.pool);
    bool finished =
        key_map_open(&wording.seen, &wording.pool) &&
        rule_visit_moves(game, worker, from, ALL_PARTS, RUN_WORDED_MOVES, visit_worded, &wording);
    pool_clear(&wording.pool);
    worker->busy = false;
    return finished;
}

bool rule_moves(Game *game, Position from, MoveVisitor *visit, void *context) {
    return rule_chosen_moves(game, from, NULL, visit, context);
}

typedef struct {
    Game *game;
    const Machine *machine;
    Pool *pool;
    Move *move;
    bool in_another_pile, found;
} Pinned;

static bool keep_pinned(void *context, const Move *move) {
    Pinned *pinned = context;
    Text text = text_in(pinned->pool);
    rule_word_move(pinned->game, text_string(pinned->machine->words), move, pinned->in_another_pile,
                   &text);
    *pinned->move = (Move){pool_numbers(pinned->pool, move->to), .points = move->points,
                           .again = move->again, .text = text_string(&text)};
    pinned->found = true;
    return false;
}

bool rule_pinned_move(Game *game, Position from, Pin pin, Pool *pool, Move *move) {
    Worker *worker = rule_worker(game);
    if (!worker) return false;
    const Program *program = worker->machine.program;
    int64_t *registers = worker->machine.registers;
    registers[program->pinned_rule] = (int64_t)pin.rule + 1;
    for (size_t i = 0; i < pin.rounds.count; i++) registers[program->pins + i] = pin.rounds.at[i];
    Pinned pinned = {game, &worker->machine, pool, move, pin.in_another_pile};
    rule_visit_moves(game, worker, from, pin.part, RUN_WORDED_MOVES, keep_pinned, &pinned);
    worker->busy = false;
    return pinned.found && job_ok(game->job);
}
