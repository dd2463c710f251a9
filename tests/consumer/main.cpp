// A C++ program that solves a real problem through the public header alone.
#include <laststone.h>

#include <iostream>
#include <memory>
#include <vector>

// An inner name of the library, which would clash if it were exported.
extern "C" int game_solve() {
    return 0;
}

int main() {
    std::unique_ptr<ls_session, decltype(&ls_close)> session(ls_open(nullptr), ls_close);
    std::vector<int64_t> pile{2014};
    ls_solution solution{};
    if (!session || ls_solve(session.get(), "take --moves 2..4", pile.data(), pile.size(),
                             &solution) != LS_OK)
        return 2;
    for (size_t i = 0; i < solution.move_count; i++) std::cout << solution.moves[i].text << '\n';
    // 2014 = 335 x 6 + 4, and remainders 0 and 1 are lost.
    return solution.winner == LS_FIRST && solution.move_count == 2 ? game_solve() : 1;
}
