// Holds the marks in assets/openings against another engine's judgement of every move.

#include <fmt/core.h>

#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "analysis/opening_book.hpp"
#include "eval/lichess_curve.hpp"
#include "external/uci_engine.hpp"
#include "notation/san.hpp"
#include "rules/move_generation.hpp"

namespace {

using namespace ferz;

// In points of winning chances. Between the two, a mark is a matter of taste: the King's Gambit
// costs more than some moves that nobody would teach.
constexpr double most_that_a_sound_move_loses = 10;
constexpr double least_that_a_bad_move_loses = 5;

class BookCheck {
public:
    BookCheck(UciEngine engine, int depth) : engine_(std::move(engine)), depth_(depth) {}

    void visit(const Position& position, const std::string& line) {
        if (!visited_.insert(position.key()).second) {
            return;
        }
        for (const BookChoice& choice : built_in_book().find(position.key())->choices) {
            const std::string longer = line + to_san(position, choice.move) + ' ';
            ++moves_;
            // Only a move that looks wrong is worth a deeper search.
            if (!fits(choice.mark, loss_of(position, choice.move, depth_), 2)) {
                report(choice.mark, loss_of(position, choice.move, depth_ + 6), longer);
            }
            visit(position.after(choice.move), longer);
        }
    }

    int moves() const { return moves_; }
    int faults() const { return faults_; }

private:
    static bool fits(BookMark mark, double loss, double margin) {
        if (mark == BookMark::Bad) {
            return loss >= least_that_a_bad_move_loses + margin;
        }
        return mark == BookMark::Dubious || loss < most_that_a_sound_move_loses - margin;
    }

    void report(BookMark mark, double loss, const std::string& line) {
        const bool is_fault = !fits(mark, loss, 0);
        faults_ += is_fault ? 1 : 0;
        fmt::print("{:5} {:8} loses {:4.1f}: {}\n", is_fault ? "WRONG" : "near",
                   mark == BookMark::Bad ? "marked" : "unmarked", loss, line);
        std::fflush(stdout);
    }

    double loss_of(const Position& position, Move move, int depth) {
        return chances(position, depth) + chances(position.after(move), depth) - 100;
    }

    /// For the side to move, by Lichess's curve.
    double chances(const Position& position, int depth) {
        if (count_legal_moves(position) == 0) {
            return position.in_check() ? 0 : 50;
        }
        const auto [known, is_new] = chances_[depth].try_emplace(position.key());
        if (is_new) {
            const auto answer = engine_.think(
                {position, {}, fmt::format("depth {}", depth), std::chrono::minutes(10)});
            if (!answer || !answer->score) {
                throw std::runtime_error("the engine gave no score");
            }
            known->second = lichess_curve(*answer->score);
        }
        return known->second;
    }

    UciEngine engine_;
    int depth_;
    std::unordered_set<Key> visited_;
    std::unordered_map<int, std::unordered_map<Key, double>> chances_;
    int moves_ = 0;
    int faults_ = 0;
};

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 3) {
        fmt::print(stderr, "Usage: check_book ENGINE DEPTH\n");
        return 2;
    }
    auto engine = UciEngine::start({{argv[1]}, {}});
    if (!engine) {
        throw std::runtime_error(fmt::format("{} does not answer as a UCI engine", argv[1]));
    }
    BookCheck check(std::move(*engine), std::stoi(argv[2]));
    check.visit(Position(), "");
    fmt::print("{} moves, {} with a wrong mark\n", check.moves(), check.faults());
    return check.faults() == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
