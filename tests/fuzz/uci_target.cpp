#include <sstream>

#include "cli/uci_session.hpp"
#include "external/uci_info.hpp"
#include "rules/move_generation.hpp"
#include "targets.hpp"

namespace ferz::fuzz {
namespace {

void parse_line(const std::string& line, GameSoFar& game, UciOptions& options) {
    std::istringstream words(line);
    std::string command;
    words >> command;
    if (command == "position") {
        game =
            parse_position_arguments(words, static_cast<Variant>(options.chess960)).value_or(game);
    } else if (command == "setoption") {
        options = with_option_set(options, words).value_or(options);
        promise(options.threads > 0 && options.hash_megabytes > 0, "options stay in range");
    } else if (command == "go") {
        for (const Move move : parse_go_arguments(words, game.position()).limits.only_moves) {
            promise(is_legal(game.position(), move), "a move to search is legal");
        }
    } else if (const std::optional<UciInfo> info = parse_uci_info(line, game.position())) {
        promise(std::abs(info->line.score) <= mate_score, "another engine's score is in range");
    }
}

/// These do what they are told however long it takes, which is no fault.
bool may_be_costly(const std::string& text) {
    std::string small = text;
    std::ranges::transform(small, small.begin(), [](unsigned char c) { return std::tolower(c); });
    return std::ranges::any_of(std::array{"perft", "hash", "threads"}, [&](const char* word) {
        return small.find(word) != std::string::npos;
    });
}

/// A whole session takes a thousand times as long as parsing. Inputs that are replayed all get one,
/// and after those only a few.
bool is_due_a_session() {
    static long inputs = 0;
    return ++inputs < 20 || inputs % 1000 == 0;
}

}  // namespace

void uci(const std::string& bytes) {
    GameSoFar game;
    UciOptions options;
    std::istringstream lines(bytes);
    for (std::string line; std::getline(lines, line);) {
        parse_line(line, game, options);
    }
    if (!may_be_costly(bytes) && is_due_a_session()) {
        std::istringstream input(bytes + "\nstop\nisready\nquit\n");
        std::ostringstream output;
        Executor executor;
        UciSession(output, executor).run(input);
        promise(output.str().ends_with("readyok\n") || bytes.find("quit") != std::string::npos,
                "the engine still answers");
    }
}

}  // namespace ferz::fuzz
