/* The nim-values of a subtraction game. */
#pragma once

#include "engine/heaps/move_set.h"
#include "engine/heaps/sequence.h"

/* The set must last as long as the sequence. */
void subtraction_sequence(HeapSequence *heaps, MoveSet *set);
