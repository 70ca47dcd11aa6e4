#pragma once

#include <atomic>
#include <condition_variable>
#include <iosfwd>
#include <mutex>

#include "cli/uci_arguments.hpp"
#include "cli/uci_options.hpp"
#include "endings/tables_ahead.hpp"
#include "opponent/opponent.hpp"
#include "search/searcher.hpp"
#include "system/job.hpp"

namespace ferz {

/// The engine's side of the Universal Chess Interface. A line that makes no sense gets an
/// "info string" and changes nothing, except that "go" gives no move after a refused "position".
class UciSession {
public:
    UciSession(std::ostream& output, Executor& executor);
    ~UciSession() { stop_search(); }

    /// Obeys the lines until "quit" or their end. At their end, a search with a limit may finish.
    void run(std::istream& input);

private:
    /// False for a word that is no command.
    bool obey(const std::string& command, std::istream& words);
    void set_option(std::istream& words);
    void use_syzygy(const std::string& folders);
    void set_position(std::istream& words);
    void start_new_game();
    void go(std::istream& words);
    void ponder_hit();
    void stop_search();

    // On the search thread.
    void think(const GameSoFar& game, const GoArguments& arguments, const std::stop_token& stop);
    /// The protocol forbids a move before "stop" or "ponderhit".
    void wait_until_move_is_due(const GoArguments& arguments, const std::stop_token& stop);
    SearchResult ask_opponent(const GameSoFar& game, const GoArguments& arguments,
                              const std::stop_token& stop);
    void report(const SearchResult& result, const Position& position);

    void say(std::string_view lines);
    void complain(std::string_view command, std::string_view problem);

    std::ostream& output_;
    Executor& executor_;
    std::mutex output_mutex_;
    UciOptions options_;
    GameSoFar game_;
    /// The client then means another position than `game_`, and any move would mislead it.
    bool position_was_refused_ = false;
    std::uint64_t random_seed_;
    /// UCI tells no time control, so this is the clock at the game's first "go".
    std::optional<std::chrono::milliseconds> starting_time_;
    Searcher searcher_;
    Opponent opponent_;
    bool search_ends_by_itself_ = true;
    std::atomic<bool> pondering_ = false;
    std::mutex ponder_mutex_;
    std::condition_variable_any ponder_ended_;
    TablesAhead tables_ahead_{executor_};
    Job<> search_{executor_};
};

}  // namespace ferz
