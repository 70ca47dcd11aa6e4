// Has Stockfish confirm the course: that each solution is the best play, that each ending has its
// stated result, and that the game's own judge accepts every move that is as good.

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <string>
#include <vector>

#include "coach/lesson_text.hpp"
#include "coach/opening_drill.hpp"
#include "coach/task_judge.hpp"
#include "notation/san.hpp"
#include "oracle.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// Stockfish's scores for an ending that is decided, and for one that is level.
constexpr Score oracle_win = 300;
constexpr Score oracle_draw = 100;
constexpr int rival_lines = 5;
constexpr int longest_playout = 50;

double loss_between(Score best, Score other) {
    return winning_chances(best) - winning_chances(other);
}

bool is_equal_play(Score best, Score other) {
    return is_mate(best) ? other == best : best - other <= std::max(25, std::abs(best) / 20);
}

class CourseCheck {
public:
    explicit CourseCheck(Oracle& oracle) : oracle_(oracle) {}

    void check(const Lesson& lesson) {
        for (std::size_t index = 0; index < lesson.tasks.size(); ++index) {
            place_ = fmt::format("{} {}", lesson.id, index + 1);
            check(lesson.tasks[index], lesson.section);
        }
    }

    int report() const {
        fmt::print("{} tasks, {} moves judged by both, {} faults\n", tasks_, moves_, faults_);
        return faults_ == 0 ? 0 : 1;
    }

private:
    void check(const Task& task, LessonSection section) {
        using enum TaskGoal;
        // These stages ask for moves to show how pieces move and how moves are written.
        const bool is_a_demonstration = task.goal == Moves && section <= LessonSection::Reading;
        if (task.goal == Win || task.goal == Hold) {
            check_ending(task);
        } else if (task.goal == Opening) {
            check_opening(TaskSpot(task));
        } else if (task.goal == Mate || task.goal == Find ||
                   (task.goal == Moves && !is_a_demonstration)) {
            check_line(TaskSpot(task));
        } else {
            return;
        }
        ++tasks_;
    }

    void fault(const Position& position, Move move, std::string_view what, Score score) {
        ++faults_;
        fmt::print("{}: {} {} ({}) in {}\n", place_, to_san(position, move), what, score,
                   to_fen(position));
        std::fflush(stdout);
    }

    Ruling rule(const TaskSpot& spot, Move move) {
        searcher_.clear();
        return ruling_on(analyst_, spot, move);
    }

    void expect(const TaskSpot& spot, const SearchLine& line, bool to_be_accepted) {
        ++moves_;
        const Move move = line.moves.front();
        if (rule(spot, move).is_wrong() == to_be_accepted) {
            fault(spot.position(), move, to_be_accepted ? "is refused" : "is accepted", line.score);
        }
    }

    // The best moves, down to the first that is not as good.
    std::vector<SearchLine> rivals(const Position& position) {
        const std::vector<SearchLine> lines = oracle_.best_lines(position, rival_lines);
        const bool may_be_more =
            lines.size() == rival_lines && is_equal_play(lines.front().score, lines.back().score);
        return may_be_more ? oracle_.best_lines(position, count_legal_moves(position)) : lines;
    }

    void check_soundness(const Position& position, Move move, double allowed_loss) {
        const Score best = oracle_.best_lines(position, rival_lines).front().score;
        const Score score = oracle_.score_of(position, move, rival_lines);
        if (loss_between(best, score) >= allowed_loss) {
            fault(position, move, fmt::format("is worse than the best, {}", best), score);
        }
    }

    void check_rivals(const TaskSpot& spot) {
        const std::vector<SearchLine> lines = rivals(spot.position());
        const Score best = lines.front().score;
        for (const SearchLine& line : lines) {
            if (is_equal_play(best, line.score)) {
                expect(spot, line, true);
            } else if (loss_between(best, line.score) >= blunder_loss) {
                expect(spot, line, false);
                return;
            }
        }
    }

    void check_mate(const TaskSpot& spot) {
        const Score in_time = mate_in(2 * spot.moves_left() - 1);
        const std::vector<SearchLine> lines = rivals(spot.position());
        if (spot.plies == 0 && lines.front().score != in_time) {
            fault(spot.position(), lines.front().moves.front(), "mates in another number of moves",
                  lines.front().score);
        }
        for (const SearchLine& line : lines) {
            expect(spot, line, line.score >= in_time);
        }
    }

    // A prompt names its move, so that move need only be sound.
    void check_line(TaskSpot spot) {
        do {
            if (spot.task.goal == TaskGoal::Mate) {
                check_mate(spot);
            } else {
                const bool is_named = spot.task.goal == TaskGoal::Moves;
                for (const MoveAttempt listed : spot.task.moves.at(spot.plies)) {
                    const Move move = try_move(spot.position(), listed).value();
                    check_soundness(
                        spot.position(), move,
                        is_named || move != spot.scripted() ? mistake_loss : inaccuracy_loss);
                }
                if (!is_named) {
                    check_rivals(spot);
                }
            }
            for (int ply = 0; ply < 2 && spot.scripted(); ++ply) {
                spot.play(spot.scripted());
            }
        } while (spot.scripted());
    }

    void check_repertoire(const Task& task, const Position& position) {
        const Move move = repertoire_move(task, position);
        if (!move) {
            return;
        }
        check_soundness(position, move, inaccuracy_loss);
        const Position after = position.after(move);
        for (const Move reply : legal_moves(after)) {
            check_repertoire(task, after.after(reply));
        }
    }

    void check_opening(const TaskSpot& spot) {
        check_rivals(spot);
        check_repertoire(spot.task, spot.position());
    }

    // Every first move is judged, and then Stockfish plays the ending against the game's engine.
    void check_ending(const Task& task) {
        const bool wins = task.goal == TaskGoal::Win;
        const auto keeps = [wins](Score score) {
            return score >= (wins ? oracle_win : -oracle_draw);
        };
        const auto spoils = [wins](Score score) {
            return score <= (wins ? oracle_draw : -oracle_win);
        };
        const TaskSpot start(task);
        const std::vector<SearchLine> lines =
            oracle_.best_lines(start.position(), count_legal_moves(start.position()));
        if (const Score best = lines.front().score; !keeps(best) || (!wins && best > oracle_draw)) {
            fault(start.position(), lines.front().moves.front(), "has another result", best);
        }
        for (const SearchLine& line : lines) {
            if (keeps(line.score) || spoils(line.score)) {
                expect(start, line, keeps(line.score));
            }
        }
        play_out(TaskSpot(variation_of(task, task_variations - 1)));
    }

    void play_out(TaskSpot spot) {
        SearchLine line;
        for (int turn = 0; turn < longest_playout; ++turn) {
            line = oracle_.best_line(spot.game, spot.node);
            ++moves_;
            const Ruling ruling = rule(spot, line.moves.front());
            if (ruling.is_wrong()) {
                fault(spot.position(), line.moves.front(), "is refused in play", line.score);
            }
            if (ruling.is_wrong() || ruling.solves) {
                return;
            }
            spot.play(line.moves.front());
            spot.play(ruling.reply);
        }
        fault(spot.position(), legal_moves(spot.position())[0], "comes too late", line.score);
    }

    Oracle& oracle_;
    Searcher searcher_{analysis_hash_megabytes};
    Analyst analyst_{searcher_, {}};
    std::string place_;
    int tasks_ = 0;
    int moves_ = 0;
    int faults_ = 0;
};

int check_course(Oracle& oracle, const std::vector<std::string>& ids) {
    const Course course = read_course();
    if (!course.errors.empty()) {
        throw std::runtime_error(describe(course.errors.front(), Language()));
    }
    for (const std::string& id : ids) {
        if (std::ranges::count(course.lessons, id, &Lesson::id) == 0) {
            throw std::runtime_error("There is no lesson " + id);
        }
    }
    CourseCheck check(oracle);
    for (const Lesson& lesson : course.lessons) {
        if (ids.empty() || std::ranges::count(ids, lesson.id) > 0) {
            check.check(lesson);
        }
    }
    return check.report();
}

}  // namespace
}  // namespace ferz

int main(int argc, char** argv) {
    try {
        CLI::App app("Has Stockfish confirm the lessons' solutions and results.");
        std::vector<std::string> ids;
        std::string stockfish = "/usr/games/stockfish";
        std::string cache = "course-verdicts.tsv";
        int depth = 14;
        app.add_option("lessons", ids, "Their ids; all if none is given");
        app.add_option("--stockfish", stockfish)->capture_default_str();
        app.add_option("--cache", cache, "Keeps Stockfish's answers")->capture_default_str();
        app.add_option("--depth", depth)->check(CLI::Range(1, 60))->capture_default_str();
        CLI11_PARSE(app, argc, argv);
        ferz::Oracle oracle(stockfish, depth, cache);
        return ferz::check_course(oracle, ids);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
