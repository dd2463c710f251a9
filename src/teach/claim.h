/* Judges what a pupil or an answer key says about a position. */
#pragma once

#include "engine/report.h"

typedef struct {
    Game *game;
    Position position;
    Answer answer; /* from solve_for_move */
    Pool *pool;
    Value *report; /* gets the evidence against a wrong claim */
    Text verdict;
    bool wrong;
} Claim;

/* Each adds its sentences to the verdict. */
bool claim_winner(Claim *claim, Winner claimed);
bool claim_move(Claim *claim, const Move *move);
/* For a move that could not be made: takes the broken rule from the failed job. */
bool claim_illegal_move(Claim *claim);
bool claim_order(Claim *claim, Numbers order);
