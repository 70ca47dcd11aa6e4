// Turns people's games into examples for train.py, with the features of the code that plays.
// See docs/making/opponent.md.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <deque>
#include <fstream>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "game_speed.hpp"
#include "games/rated_games.hpp"
#include "opponent/shortlist.hpp"
#include "opponent/thinking_time.hpp"

namespace {

using namespace ferz;

constexpr const char* examples_usage =
    "Usage: human-examples first|second|time training|tuning GAMES FOLDER\n";
constexpr std::size_t examples_in_a_file = 1 << 17;
// A game may start from a bare position, so the networks must cope without the last moves.
constexpr double share_without_history = 0.015;
// The first moves repeat from game to game, and a plain move leaves little to learn, so a part of
// them teaches as much as all.
constexpr std::size_t repetitive_plies = 8;
constexpr double chance_of_plain_move = 0.85;
constexpr double share_of_dull = 0.35;
constexpr std::size_t facts_of_a_move = 3;

enum class Pupil : std::uint8_t { FirstNetwork, SecondNetwork, ThinkingTime };

/// Whether the player makes a move later. It is a side target, which teaches what people intend.
enum class Fate : std::uint8_t { Dropped, PlayedNext, PlayedSoon };

/// `future` begins with the move that is played now.
Fate fate_of(Move move, std::span<const Move> future) {
    constexpr std::size_t plies_in_view = 8;
    for (std::size_t ply = 2; ply <= plies_in_view && ply < future.size(); ply += 2) {
        if (future[ply] == move) {
            return ply == 2 ? Fate::PlayedNext : Fate::PlayedSoon;
        }
    }
    return Fate::Dropped;
}

bool is_dull(const FrameOfMind& mind) {
    return mind.game.earlier().size() < repetitive_plies ||
           mind.glance.ideas().front().chance > chance_of_plain_move;
}

/// In thousandths.
std::uint16_t surprise_of(double chance) {
    return static_cast<std::uint16_t>(std::lround(-1000 * std::log(chance + 1e-9)));
}

/// One choice that a person made, in 16-bit words. examples.py reads it.
struct Example {
    /// The rating, the ply, the answer, the number of moves, that of the position's features, and
    /// the surprise of all the moves that are not listed. The answer is the index of the move
    /// played, the number of moves if it is not listed, or the time taken in thousandths of an even
    /// share.
    std::vector<std::uint16_t> facts;
    /// For each move, the length of its list, its surprise at first look, and its Fate.
    std::vector<std::uint16_t> move_facts;
    std::vector<FeatureId> position;
    std::vector<FeatureId> moves;

    double unlisted_chance = 0;

    void add_move(FeatureSpan features, double chance, Fate fate) {
        move_facts.insert(move_facts.end(),
                          {static_cast<std::uint16_t>(features.size()), surprise_of(chance),
                           static_cast<std::uint16_t>(fate)});
        moves.insert(moves.end(), features.begin(), features.end());
    }
};

class ExampleWriter {
public:
    ExampleWriter(Pupil pupil, std::string prefix) : pupil_(pupil), prefix_(std::move(prefix)) {}

    void add_game(const HumanGame& record) {
        GameSoFar game;
        std::deque<Glance> glances(remembered_plies.back());
        for (std::span future(record.moves); !future.empty(); future = future.subspan(1)) {
            const int rating = record.ratings[game.position().side_to_move()];
            Glance glance(built_in_policy(), game, rating);
            Recollection earlier{};
            std::ranges::transform(remembered_plies, earlier.begin(),
                                   [&](std::size_t plies) { return &glances[plies - 1]; });
            const FrameOfMind mind{game, glance, earlier, speed_of(record)};
            ++positions_;
            if (pupil_ == Pupil::ThinkingTime) {
                add_time(mind, rating, record);
            } else if (record.split == Split::Training && dice_.chance(share_without_history)) {
                const GameSoFar bare(game.position());
                const Glance none;
                earlier.fill(&none);
                add_choice({bare, Glance(built_in_policy(), bare, rating), earlier, mind.speed},
                           rating, future);
            } else if (record.split != Split::Training || !is_dull(mind) ||
                       dice_.chance(share_of_dull)) {
                add_choice(mind, rating, future);
            }
            glances.pop_back();
            glances.push_front(std::move(glance));
            game.play(future.front());
        }
        if (examples_.size() >= examples_in_a_file) {
            write_file();
        }
    }

    /// Shuffled, so that any run of examples will do for a batch.
    void write_file() {
        std::ranges::shuffle(examples_, std::mt19937_64(dice_.next()));
        const std::string path = fmt::format("{}-{:03}.bin", prefix_, files_++);
        std::ofstream file;
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file.open(path, std::ios::binary);
        const auto write = [&](const auto& words) {
            file.write(reinterpret_cast<const char*>(words.data()),
                       static_cast<std::streamsize>(words.size() * sizeof(words[0])));
        };
        write(std::array<std::uint64_t, 4>{
            examples_.size(),
            pupil_ == Pupil::ThinkingTime ? clock_feature::count : position_feature::second_count,
            move_feature::second_count, move_feature::route_count});
        for (const auto part :
             {&Example::facts, &Example::move_facts, &Example::position, &Example::moves}) {
            for (const Example& example : examples_) {
                write(example.*part);
            }
        }
        file.close();
        fmt::print("{}: {} examples from {} positions\n", path, examples_.size(), positions_);
        std::fflush(stdout);
        examples_.clear();
        positions_ = 0;
    }

private:
    /// The clocks start after each side's first move.
    void add_time(const FrameOfMind& mind, int rating, const HumanGame& record) {
        const std::size_t ply = mind.game.earlier().size();
        if (ply < 2) {
            return;
        }
        const TimeInHand time{Seconds(record.clocks[ply - 2]),
                              Seconds(record.time_control->increment),
                              Seconds(record.clocks[ply - 1])};
        const Seconds taken = time.remaining + time.increment - Seconds(record.clocks[ply]);
        keep({.position = clock_features(mind.game, mind.glance, *mind.earlier[0], *mind.earlier[1],
                                         rating, time)},
             mind.game, rating,
             static_cast<std::size_t>(
                 std::clamp(1000 * (taken / time.even_share()), 0.0, 30'000.0)));
    }

    void add_choice(const FrameOfMind& mind, int rating, std::span<const Move> future) {
        const std::vector<Idea>& ideas = mind.glance.ideas();
        if (ideas.size() == 1) {
            return;
        }
        const bool is_second = pupil_ == Pupil::SecondNetwork;
        const std::optional<Shortlist> shortlist =
            is_second ? std::optional(Shortlist(mind)) : std::nullopt;
        const std::size_t listed = is_second ? shortlist->moves.size() : ideas.size();
        const FeatureSpan position =
            is_second ? shortlist->position : mind.glance.position_features();
        Example example{.position = {position.begin(), position.end()}};
        for (std::size_t rank = 0; rank < ideas.size(); ++rank) {
            const auto [move, chance] = ideas[rank];
            if (rank < listed) {
                example.add_move(
                    is_second ? shortlist->moves[rank] : mind.glance.features_of_idea(rank), chance,
                    fate_of(move, future));
            } else {
                example.unlisted_chance += chance;
            }
        }
        const std::size_t played =
            std::ranges::find(ideas, future.front(), &Idea::move) - ideas.begin();
        keep(std::move(example), mind.game, rating, std::min(played, listed));
    }

    void keep(Example example, const GameSoFar& game, int rating, std::size_t answer) {
        for (const std::size_t fact :
             {static_cast<std::size_t>(rating), static_cast<std::size_t>(game.position().ply()),
              answer, example.move_facts.size() / facts_of_a_move, example.position.size(),
              std::size_t{surprise_of(example.unlisted_chance)}}) {
            example.facts.push_back(static_cast<std::uint16_t>(fact));
        }
        examples_.push_back(std::move(example));
    }

    Pupil pupil_;
    std::string prefix_;
    Dice dice_{1};
    std::vector<Example> examples_;
    int positions_ = 0;
    int files_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const std::map<std::string, Pupil> pupils{{"first", Pupil::FirstNetwork},
                                              {"second", Pupil::SecondNetwork},
                                              {"time", Pupil::ThinkingTime}};
    if (arguments.size() != 4 || !pupils.contains(arguments[0]) ||
        (arguments[1] != "training" && arguments[1] != "tuning")) {
        fmt::print(stderr, "{}", examples_usage);
        return 2;
    }
    auto games = read_rated_games(arguments[2]);
    if (!games) {
        fmt::print(stderr, "{}\n", games.error());
        return 1;
    }
    std::ranges::shuffle(*games, std::mt19937_64(1));
    const Split split = arguments[1] == "training" ? Split::Training : Split::Tuning;
    try {
        const Pupil pupil = pupils.at(arguments[0]);
        ExampleWriter writer(pupil, arguments[3] + '/' + arguments[1]);
        for (const HumanGame& game : *games) {
            if (game.split == split && (pupil != Pupil::ThinkingTime || !game.clocks.empty())) {
                writer.add_game(game);
            }
        }
        writer.write_file();
    } catch (const std::ios::failure&) {
        fmt::print(stderr, "{}: cannot be written to\n", arguments[3]);
        return 1;
    }
    return 0;
}
