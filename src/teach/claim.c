#include "teach/claim.h"

#include "base/sort.h"
#include "games/horses.h"
#include "teach/judge.h"

static void begin_sentence(Claim *claim, bool right) {
    if (claim->verdict.length) TEXT_SAY(&claim->verdict, " ", "");
    if (right)
        TEXT_SAY(&claim->verdict, "Correct: ", "正确：");
    else
        TEXT_SAY(&claim->verdict, "Wrong: ", "不对：");
    claim->wrong |= !right;
}

static const char *words_of(const Claim *claim, Position from, const Move *move) {
    return game_move_text(claim->game, from, move, claim->pool);
}

static void give_evidence(Claim *claim, const char *key, Position from, const Move *move) {
    if (!ls_get(claim->report, key)) report_move(claim->game, from, move, claim->report, key);
}

static void say_reply(Claim *claim, const Move *move, const Judgement *judgement) {
    Text *text = &claim->verdict;
    if (judgement->after.listed && !move->again) {
        TEXT_SAY(text, " The reply: {0}.", "对方的应对：{0}。",
                 words_of(claim, move->to, judgement->after.moves));
        give_evidence(claim, "refutation", move->to, judgement->after.moves);
    } else if (game_is_over(claim->game, move->to)) {
        TEXT_SAY(text, " That ends the game.", "走完这一步，对局就结束了。");
    }
}

static void say_best_move(Claim *claim, const char *key) {
    if (!claim->answer.listed) return;
    Phrase kind = claim->answer.winner == WINNER_FIRST && !claim->answer.has_value
                      ? (Phrase){"winning", "必胜"}
                      : (Phrase){"best", "最佳"};
    TEXT_SAY(&claim->verdict, " A {0} move: {1}.", "{0}的走法：{1}。", kind,
             words_of(claim, claim->position, claim->answer.moves));
    give_evidence(claim, key, claim->position, claim->answer.moves);
}

/* Where the first player cannot win, one try and its answer stand for all. */
static bool refute_a_try(Claim *claim) {
    Answer tries = claim->answer;
    if (!tries.listed) {
        tries = answer_request(claim->pool, 1);
        if (!game_list_moves(claim->game, claim->position, &tries)) return false;
    }
    if (!tries.listed) return true;
    Judgement judgement;
    if (!judge_move(claim->game, &claim->answer, tries.moves, claim->pool, &judgement))
        return false;
    TEXT_SAY(&claim->verdict, " Say the first player tries: {0}.", "比如先手{0}。",
             words_of(claim, claim->position, tries.moves));
    give_evidence(claim, "tried", claim->position, tries.moves);
    say_reply(claim, tries.moves, &judgement);
    return true;
}

bool claim_winner(Claim *claim, Winner claimed) {
    static const Phrase facts[] = {{"the first player wins.", "先手必胜。"},
                                   {"the second player wins.", "后手必胜。"},
                                   {"best play ends in a draw.", "双方都不出错则是平局。"}};
    Winner winner = claim->answer.winner;
    begin_sentence(claim, claimed == winner);
    if (game_is(claim->game, "horses") && ((const Stables *)claim->game->rules)->blind) {
        TEXT_SAY(&claim->verdict,
                 "chance decides the race, and on average our wins less our losses come to {0}.",
                 "胜负要看运气，我方胜场减负场平均是 {0}。", claim->answer.value);
        return true;
    }
    TEXT_FORMAT(&claim->verdict, "{0}", facts[winner]);
    if (claimed == winner) return true;
    if (winner == WINNER_SECOND || claimed == WINNER_FIRST) return refute_a_try(claim);
    say_best_move(claim, "refutation");
    return true;
}

static void say_worth(Claim *claim, const char *move, const Judgement *judgement) {
    static const Phrase results[] = {
        {"wins", "能赢"}, {"loses", "会输"}, {"only draws", "只能打平"}};
    Text *text = &claim->verdict;
    TEXT_SAY(text, "the move ({0}) ", "这一步（{0}）", move);
    if (claim->answer.has_value && judgement->best)
        TEXT_SAY(text, "is a best one, and gives a lead of {0}.", "是最佳走法，最终领先 {0} 分。",
                 judgement->value);
    else if (claim->answer.has_value)
        TEXT_SAY(text, "gives a lead of {0}, where the best gives {1}.",
                 "最终领先 {0} 分，而最佳走法能领先 {1} 分。", judgement->value,
                 claim->answer.value);
    else if (judgement->best && judgement->winner == WINNER_DRAW)
        TEXT_SAY(text, "holds the draw, and no move wins.", "能守和，而且没有能赢的走法。");
    else if (claim->game->scoring && !judgement->best && judgement->winner == claim->answer.winner)
        TEXT_SAY(text, "scores less than the best.", "得分比最佳走法少。");
    else if (claim->game->scoring && judgement->best)
        TEXT_SAY(text, "is a best one.", "是最佳走法。");
    else if (claim->answer.winner == WINNER_SECOND)
        TEXT_SAY(text, "loses, as every first move does here.", "会输；其实先手怎么走都会输。");
    else
        TEXT_SAY(text, "{0}.", "{0}。", results[judgement->winner]);
}

bool claim_move(Claim *claim, const Move *move) {
    Judgement judgement;
    if (!judge_move(claim->game, &claim->answer, move, claim->pool, &judgement)) return false;
    bool right = judgement_is_good(claim->game, &judgement);
    value_boolean(claim->report, "legal", true);
    give_evidence(claim, "move", claim->position, move);
    begin_sentence(claim, right);
    say_worth(claim, words_of(claim, claim->position, move), &judgement);
    if (right) return true;
    say_reply(claim, move, &judgement);
    say_best_move(claim, move->again ? "refutation" : "better");
    return true;
}

bool claim_illegal_move(Claim *claim) {
    Job *job = claim->game->job;
    if (job->fault != FAULT_INPUT || job->line) return false; /* with a line, the rule file erred */
    const char *rule = job_take_message(claim->pool);
    value_boolean(claim->report, "legal", false);
    value_text(claim->report, "rule", rule);
    begin_sentence(claim, false);
    TEXT_SAY(&claim->verdict, "that is not a legal move: {0}.", "这不符合规则：{0}。", rule);
    return true;
}

bool claim_order(Claim *claim, Numbers order) {
    const Stables *stables = claim->game->rules;
    const Pairing *best = claim->answer.details;
    if (!numbers_equal(sorted_numbers(claim->pool, order),
                       sorted_numbers(claim->pool, stables->ours))) {
        FAIL(claim->game->job, FAULT_INPUT, "the order must hold each of our horses exactly once",
             "我方的每匹马必须恰好出场一次");
        return claim_illegal_move(claim);
    }
    Pairing claimed = horses_score(order, stables->theirs);
    bool right = claimed.wins - claimed.losses == best->wins - best->losses;
    value_boolean(claim->report, "legal", true);
    begin_sentence(claim, right);
    TEXT_SAY(&claim->verdict,
             "this order gives {0} {0|win|wins}, {1} {1|loss|losses} and {2} {2|tie|ties}",
             "这个顺序是 {0} 胜 {1} 负 {2} 平", claimed.wins, claimed.losses, claimed.ties);
    if (right) {
        TEXT_SAY(&claim->verdict, ", and none does better.", "，没有更好的顺序了。");
        return true;
    }
    Text better = text_in(claim->pool);
    TEXT_SAY(&better, "run the horses in the order ", "出场顺序排成 ");
    say_numbers_briefly(&better, best->order);
    TEXT_SAY(&claim->verdict, ". To win {1}, lose {2} and tie {3}, {0}.",
             "。{0}，就能 {1} 胜 {2} 负 {3} 平。", text_string(&better), best->wins, best->losses,
             best->ties);
    Value *refutation =
        ls_get(claim->report, "refutation") ? NULL : value_object(claim->report, "refutation");
    value_text(refutation, "text", text_string(&better));
    value_numbers(refutation, "order", best->order);
    return true;
}
