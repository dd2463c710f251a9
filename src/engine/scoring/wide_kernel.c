/* The passes with a span in each 32-bit lane, for piles too large for 16 bits. */
#include "engine/scoring/pass.h"

typedef int32_t Lane;
#define LANE_MAX INT32_MAX
#define LANES (ISA_BYTES / 4)

#include "engine/scoring/boxes.h"
#include "engine/scoring/slabs.h"

bool ISA_NAME(scoring_pass_wide)(const Pass *pass) {
    return pass_goes_by_boxes(pass) ? pass_by_boxes(pass) : pass_by_rows(pass);
}
