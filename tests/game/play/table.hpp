#pragma once

#include <algorithm>
#include <sstream>

#include "notation/attempt.hpp"
#include "notation/fen.hpp"
#include "notation/uci_move.hpp"
#include "play/live_game.hpp"
#include "support/chess.hpp"

namespace ferz::test {

struct Seating {
    std::string_view fen = start_fen;
    std::optional<Color> computer = {};
    std::string_view time = {};
};

/// A live game with a clock that moves only when it is told to, and a memory of events.
struct Table {
    explicit Table(const Seating& seating = {}) {
        std::array<Player, 2> players;
        for (const Color side : colors) {
            players[side] = {.seat = seating.computer == side ? Seat::Ferz : Seat::Person,
                             .rating = 400,
                             .time = parse_time_control(seating.time)};
        }
        game = LiveGame(fresh_game(position(seating.fen), players, 1));
        send(command::Tick{});
    }

    void send(const Command& command) {
        for (const GameEvent& event : game.apply(command, now)) {
            events.push_back(event);
        }
    }

    void wait(Millis time) {
        now += time;
        send(command::Tick{});
    }

    /// A person's moves, in UCI form.
    void play(const std::string& moves) {
        std::istringstream words(moves);
        for (std::string word; words >> word;) {
            send(command::Play{parse_attempt(word)});
        }
    }

    void reply(std::string_view uci) { send(command::ComputerMove{move(game.position(), uci)}); }

    std::string moves() const {
        std::string text;
        for (const NodeId node : game.tree().path_to(game.tree().line_end())) {
            text += (text.empty() ? "" : " ") + to_uci(game.tree().move(node));
        }
        return text;
    }

    std::string clock(Color side) const { return clock_text(game.clock().time_left(side, now)); }
    const std::optional<GameEnd>& game_end() const { return game.record().game_end; }
    long heard(GameEvent::Kind kind) const {
        return std::ranges::count(events, kind, &GameEvent::kind);
    }

    LiveGame game;
    Instant now;
    GameEvents events;
};

}  // namespace ferz::test
