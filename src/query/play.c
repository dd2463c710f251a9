/* A game against the computer, as a dialogue through the host. */
#include <string.h>
#include <strings.h>

#include "draw/picture.h"
#include "query/run.h"
#include "query/turn.h"
#include "teach/entry.h"
#include "teach/explain.h"

enum { SHOWN_MOVES = 30 };

typedef struct {
    Query *query;
    Match match;
    Winner person;
    Level level;
    uint64_t seed;
    Pool scratch; /* of one exchange */
    Value *said;  /* NULL with --json */
    bool left;
} Dialogue;

static void begin_exchange(Dialogue *dialogue) {
    pool_reuse(&dialogue->scratch);
    dialogue->said = dialogue->query->json ? NULL : value_new(&dialogue->scratch, LS_LIST);
}

static bool speak(Dialogue *dialogue) {
    Query *query = dialogue->query;
    Text *text = &query->output->text;
    if (ls_count(dialogue->said)) {
        document_write_text(query->job, text, dialogue->said);
        text_add(text, "\n");
        *dialogue->said = (Value){.type = LS_LIST, .pool = &dialogue->scratch};
    }
    return output_flush(query->output);
}

static bool is_one_of(const char *word, const char *english, const char *chinese) {
    bool initial = word[0] && !word[1] && (word[0] | ' ') == english[0];
    return initial || strcasecmp(word, english) == 0 || strcmp(word, chinese) == 0;
}

/* A trimmed line; NULL once the person has left. */
static const char *listen(Dialogue *dialogue, const char *prompt) {
    Job *job = dialogue->query->job;
    const char *line = speak(dialogue) && job->host.ask
                           ? job->host.ask(job->host.context, dialogue->query->json ? "" : prompt)
                           : NULL;
    job_restart_clock(job); /* --time-limit is for each of the computer's moves */
    if (line)
        line =
            trimmed_word(&dialogue->scratch, pool_string(&dialogue->scratch, line, strlen(line)));
    dialogue->left = !line || is_one_of(line, "quit", "退出") || strcasecmp(line, "exit") == 0;
    if (!dialogue->query->json) text_add(&dialogue->query->output->text, "\n");
    return dialogue->left ? NULL : line;
}

static void say_how(Dialogue *dialogue) {
    PARAGRAPH(
        dialogue->said, "{0} You can also type hint, why, moves, undo or quit.",
        "{0}也可以输入：提示（hint）、为什么（why）、走法（moves）、悔棋（undo）、退出（quit）。",
        entry_help(dialogue->match.game, match_position(&dialogue->match), &dialogue->scratch));
}

static void list_moves(Dialogue *dialogue, size_t most) {
    Game *game = dialogue->match.game;
    Position position = match_position(&dialogue->match);
    Pool *pool = &dialogue->scratch;
    Answer legal = answer_request(pool, most);
    if (!game_list_moves(game, position, &legal)) return;
    Value *rows = document_table(dialogue->said);
    TABLE_ROW(rows, ((Phrase){"Type", "输入"}), ((Phrase){"Move", "走法"}));
    for (size_t i = 0; i < legal.listed; i++)
        TABLE_ROW(rows, entry_of_listed(game, position, &legal.moves[i], i, pool),
                  game_move_text(game, position, &legal.moves[i], pool));
    if (legal.count_unknown && most == SHOWN_MOVES && game->ruleset->entry == ENTRY_MENU)
        PARAGRAPH(dialogue->said, "Type moves to see the rest.", "输入“走法”可以看到其余的。");
    else if (legal.count_unknown)
        PARAGRAPH(dialogue->said, "There are more.", "还有更多。");
}

static void say_scores(Dialogue *dialogue) {
    const Match *match = &dialogue->match;
    if (!match->game->scoring || !match->count) return;
    Fraction scores[2];
    match_scores(match, scores);
    PARAGRAPH(dialogue->said, "Score: you {0}, the computer {1}.", "得分：你 {0}，电脑 {1}。",
              scores[dialogue->person], scores[winner_reversed(dialogue->person)]);
}

static bool show_position(Dialogue *dialogue) {
    Query *query = dialogue->query;
    Game *game = query->game;
    if (query->json) {
        Value *report = value_new(query->pool, LS_OBJECT);
        if (!turn_report(query, &dialogue->match, report)) return false;
        value_write_json(&query->output->text, report, query->big_as_strings);
        text_add(&query->output->text, "\n");
        return true;
    }
    Position position = match_position(&dialogue->match);
    if (!picture_add(game, position, (PictureRequest){PICTURE_TEXT, VIEW_BARE}, dialogue->said))
        return false;
    say_scores(dialogue);
    if (game->ruleset->entry == ENTRY_MENU && !game_is_over(game, position))
        list_moves(dialogue, SHOWN_MOVES);
    return job_ok(query->job);
}

static void choose_sides(Dialogue *dialogue) {
    const Argument *first = argument_named(dialogue->query->arguments, "first");
    bool solo = dialogue->match.game->ruleset->solo;
    dialogue->person = first && !solo ? (Winner)first->number : WINNER_FIRST;
    while (!first && !solo && !dialogue->query->json) {
        const char *line =
            listen(dialogue, SAY(&dialogue->scratch, "Do you want to go first? (yes/no) ",
                                 "你要先走吗？（是/否，或 y/n）"));
        if (!line || !line[0] || is_one_of(line, "yes", "是") || is_one_of(line, "1", "先手"))
            return;
        if (is_one_of(line, "no", "否") || is_one_of(line, "2", "后手")) {
            dialogue->person = WINNER_SECOND;
            return;
        }
    }
}

static bool give_hint(Dialogue *dialogue) {
    Match *match = &dialogue->match;
    Pool *pool = &dialogue->scratch;
    Position position = match_position(match);
    Answer answer;
    Move move;
    if (!solve_for_move(match->game, position, pool, &answer) ||
        !match_hint(match, &answer, pool, &move))
        return false;
    if (!answer.listed)
        PARAGRAPH(dialogue->said,
                  "Every move loses against best play. Move, and hope for a mistake.",
                  "只要对方不出错，现在怎么走都会输。先走一步，等对方失误吧。");
    else
        PARAGRAPH(dialogue->said, "Hint: {0}. Type {1}.", "提示：{0}。输入 {1}。",
                  game_move_text(match->game, position, &move, pool),
                  entry_of(match->game, position, &move, pool));
    return true;
}

static bool explain_why(Dialogue *dialogue) {
    Pool *pool = &dialogue->scratch;
    Wording wording = {{SAY(pool, "Player", "你"), SAY(pool, "Computer", "电脑")},
                       .pictures = PICTURE_TEXT};
    return !dialogue->said ||
           explain(dialogue->match.game, match_position(&dialogue->match), wording, dialogue->said);
}

static bool undo(Dialogue *dialogue) {
    Match *match = &dialogue->match;
    size_t count = match->count;
    while (count > 0 && match->plies[count - 1].by != dialogue->person) count--;
    if (!count) {
        PARAGRAPH(dialogue->said, "You have made no move to take back.",
                  "你还没有走过，无棋可悔。");
        return true;
    }
    match->count = count - 1;
    PARAGRAPH(dialogue->said, "Your last move is taken back.", "已经退回你的上一步。");
    return show_position(dialogue);
}

static bool try_move(Dialogue *dialogue, const char *line) {
    Match *match = &dialogue->match;
    Job *job = match->game->job;
    Position position = match_position(match);
    Move move;
    if (entry_read(match->game, position, line, &dialogue->scratch, &move)) {
        PARAGRAPH(dialogue->said, "You: {0}.", "你：{0}。",
                  game_move_text(match->game, position, &move, &dialogue->scratch));
        return match_play(match, &move) &&
               (match_mover(match) != dialogue->person || game_is_over(match->game, move.to) ||
                show_position(dialogue));
    }
    if (job->fault != FAULT_INPUT || job->line) return false;
    if (dialogue->query->json) write_error_json(dialogue->query);
    const char *rule = job_take_message(&dialogue->scratch);
    PARAGRAPH(dialogue->said, "Try again: {0}", "请重走：{0}", rule);
    return true;
}

static bool take_persons_turn(Dialogue *dialogue) {
    const char *line = listen(dialogue, SAY(&dialogue->scratch, "Your move: ", "该你走："));
    Match *match = &dialogue->match;
    if (!line) return job_ok(match->game->job);
    if (is_one_of(line, "hint", "提示")) return give_hint(dialogue);
    if (is_one_of(line, "undo", "悔棋")) return undo(dialogue);
    if (is_one_of(line, "why", "为什么")) return explain_why(dialogue);
    if (is_one_of(line, "moves", "走法"))
        list_moves(dialogue,
                   match->game->ruleset->entry == ENTRY_MENU ? LONGEST_MENU : SHOWN_MOVES);
    else if (!line[0] || is_one_of(line, "?", "帮助") || strcasecmp(line, "help") == 0)
        say_how(dialogue);
    else
        return try_move(dialogue, line);
    return true;
}

static bool take_computers_turn(Dialogue *dialogue) {
    Match *match = &dialogue->match;
    Pool *pool = &dialogue->scratch;
    Position position = match_position(match);
    Answer answer;
    Move move;
    if (!solve_for_move(match->game, position, pool, &answer) ||
        !match_choice(match, &answer, dialogue->level, dialogue->seed, pool, &move))
        return false;
    PARAGRAPH(dialogue->said, "The computer: {0}.", "电脑：{0}。",
              game_move_text(match->game, position, &move, pool));
    return match_play(match, &move) &&
           (match_mover(match) != dialogue->person || game_is_over(match->game, move.to) ||
            show_position(dialogue));
}

static bool say_mistake(Dialogue *dialogue, Winner player) {
    const Match *match = &dialogue->match;
    Pool *pool = &dialogue->scratch;
    Mistake mistake;
    if (!match_last_mistake(match, player, pool, &mistake)) return false;
    Phrase who =
        player == dialogue->person ? (Phrase){"You", "你"} : (Phrase){"The computer", "电脑"};
    if (mistake.ply)
        PARAGRAPH(dialogue->said, "{0} went wrong at move {1} ({2}). Better: {3}.",
                  "{0}在第 {1} 步走错了（{2}）。更好的走法：{3}。", who,
                  mistake.ply - match->plies + 1,
                  game_move_text(match->game, mistake.ply->from, &mistake.ply->move, pool),
                  game_move_text(match->game, mistake.ply->from, &mistake.better, pool));
    else if (match->count)
        PARAGRAPH(dialogue->said,
                  "{0} made no mistake: that side could do no better from this start.",
                  "{0}没有走错：从这个局面开始，这一方不可能有更好的结果。", who);
    return true;
}

static bool conclude(Dialogue *dialogue) {
    const Match *match = &dialogue->match;
    if (dialogue->query->json) return show_position(dialogue);
    Answer answer;
    if (!show_position(dialogue) ||
        !solve_for_move(match->game, match_position(match), &dialogue->scratch, &answer))
        return false;
    Winner winner = match_winner(match, &answer);
    if (winner == WINNER_DRAW)
        PARAGRAPH(dialogue->said, "The game is a draw.", "平局。");
    else if (winner == dialogue->person)
        PARAGRAPH(dialogue->said, "You win!", "你赢了！");
    else
        PARAGRAPH(dialogue->said, "The computer wins.", "电脑赢了。");
    bool computers = winner == dialogue->person && !match->game->ruleset->solo;
    return say_mistake(dialogue, computers ? winner_reversed(winner) : dialogue->person);
}

static bool converse(Dialogue *dialogue) {
    Match *match = &dialogue->match;
    const Game *game = match->game;
    Winner winner;
    begin_exchange(dialogue);
    if (!game_winner(match->game, match->start, &winner))
        return false; /* refuses before it starts */
    PARAGRAPH(dialogue->said, "{0}. {1}", "{0}。{1}", game->ruleset->title, game->ruleset->rule);
    if (game->arguments.count)
        PARAGRAPH(dialogue->said, "{0}", "{0}", game_options_text(game, &dialogue->scratch));
    if (!game_is_over(match->game, match->start)) {
        if (!show_position(dialogue)) return false;
        say_how(dialogue);
        choose_sides(dialogue);
    }
    while (!dialogue->left && !game_is_over(match->game, match_position(match))) {
        bool persons = match_mover(match) == dialogue->person;
        if (!(persons ? take_persons_turn : take_computers_turn)(dialogue) || !speak(dialogue))
            return false;
        begin_exchange(dialogue);
    }
    if (dialogue->left) PARAGRAPH(dialogue->said, "Goodbye.", "再见。");
    if (!job_ok(game->job) || (!dialogue->left && !conclude(dialogue))) return false;
    document_write_text(game->job, &dialogue->query->output->text, dialogue->said);
    return true;
}

static bool run_play(Query *query) {
    Dialogue dialogue = {query,
                         .level = (Level)argument_number(query->arguments, "level", LEVEL_PERFECT),
                         .seed = (uint64_t)argument_number(query->arguments, "seed", clock_ms()),
                         .scratch = pool_of(query->job)};
    query->streamed = true;
    bool played = turn_begin(query, &dialogue.match) && converse(&dialogue);
    pool_clear(&dialogue.scratch);
    return played;
}

const Verb play_verb = {
    .name = "play",
    .summary = {"a game against the perfect player", "与从不出错的电脑对弈"},
    .examples = "play take 21 --moves 1..3\n"
                "play board 8 6 --piece queen --level gentle",
    .options = (const Option[]){{"first", OPTION_CHOICE, "me|computer",
                                 .help = {"who starts (default: ask)", "谁先走（默认会询问）"}},
                                LEVEL_OPTION,
                                SEED_OPTION,
                                {0}},
    .needs = NEEDS_POSITION,
    .alone = true,
    .run = run_play,
};
