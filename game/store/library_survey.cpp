#include "store/library_survey.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>
#include "notation/code_points.hpp"

namespace ferz {
namespace {

/// People, by the keys of their names.
class NameRegister {
public:
    struct Person {
        NameInGames shown;
        bool is_asked = false;
        /// In games from elsewhere in which the player has no side.
        int unclaimed_games = 0;
    };

    explicit NameRegister(const LibraryChoices& choices) {
        for (const auto* names : {&choices.other_names, &choices.names}) {
            for (const std::string& name : *names) {
                people_[name_key(name)] = {{name, 0, names == &choices.names}, true};
            }
        }
    }

    /// `name` must outlive the register.
    Person& operator[](const std::string& name) {
        Person*& person = by_spelling_[name];
        if (person == nullptr) {
            person = &people_.try_emplace(name_key(name), Person{{name}}).first->second;
        }
        return *person;
    }

    /// Asking once is enough, unless a new name is in five or more games, and most of those left.
    std::optional<NameInGames> suggestion(int unclaimed_games) const {
        const Person* commonest = nullptr;
        bool has_asked = false;
        for (const auto& [plain, person] : people_) {
            has_asked = has_asked || person.is_asked;
            if (commonest == nullptr || person.unclaimed_games > commonest->unclaimed_games) {
                commonest = &person;
            }
        }
        const bool is_likely =
            commonest != nullptr && !commonest->is_asked && commonest->unclaimed_games > 1 &&
            (!has_asked || 2 * commonest->unclaimed_games > std::max(unclaimed_games, 9));
        return is_likely ? std::optional(commonest->shown) : std::nullopt;
    }

    std::vector<NameInGames> names() const {
        std::vector<NameInGames> names;
        names.reserve(people_.size());
        for (const auto& [plain, person] : people_) {
            names.push_back(person.shown);
        }
        std::stable_sort(names.begin(), names.end(), [](const auto& a, const auto& b) {
            return std::tie(a.is_the_players, a.games) > std::tie(b.is_the_players, b.games);
        });
        return names;
    }

private:
    std::map<std::string, Person> people_;
    std::unordered_map<std::string_view, Person*> by_spelling_;
};

/// True if it is a game from elsewhere, and is left with no side for the player.
bool find_player(GameSummary& game, NameRegister& people) {
    std::vector<NameRegister::Person*> named;
    int own_sides = 0;
    for (const Color side : colors) {
        if (const std::string& name = game.name_of(side); !name.empty()) {
            named.push_back(&people[name]);
            named.back()->shown.games += game.is_other_version ? 0 : 1;
            if (named.back()->shown.is_the_players) {
                game.player = ++own_sides == 1 ? std::optional(side) : std::nullopt;
            }
        }
    }
    const bool is_unclaimed =
        own_sides == 0 && !game.is_other_version && game.seed == 0 && !named.empty();
    for (NameRegister::Person* person : named) {
        person->unclaimed_games += is_unclaimed ? 1 : 0;
    }
    return is_unclaimed;
}

bool is_played_out(const GameSummary& game) {
    return game.counts() && game.plies > 0;
}

bool is_the_players(const GameSummary& game) {
    return is_played_out(game) && (game.player || game.seed != 0);
}

}  // namespace

std::vector<NameInGames> LibrarySurvey::other_names(std::string_view typed,
                                                    std::size_t most) const {
    const std::string wanted = searchable(single_spaced(typed));
    std::vector<NameInGames> found;
    for (auto name = names.begin(); name != names.end() && found.size() < most; ++name) {
        if (!name->is_the_players && name->games > 0 &&
            searchable(name->name).find(wanted) != std::string::npos) {
            found.push_back(*name);
        }
    }
    return found;
}

LibrarySurvey survey(std::span<GameSummary> games, const LibraryChoices& choices) {
    NameRegister people(choices);
    int unclaimed = 0;
    for (GameSummary& game : games) {
        if (!game.computer && !game.is_analysis && find_player(game, people)) {
            ++unclaimed;
        }
    }
    LibrarySurvey result{scores_by_level(games),
                         scores_by_opening(games),
                         scores_by_opponent(games),
                         scores_of_friends(games),
                         people.names(),
                         people.suggestion(unclaimed),
                         0,
                         {}};
    const auto is_studied =
        std::any_of(games.begin(), games.end(), is_the_players) ? is_the_players : is_played_out;
    for (std::size_t index = 0; index < games.size(); ++index) {
        result.to_study += is_studied(games[index]) ? 1U : 0U;
        if (is_studied(games[index]) && !games[index].is_reviewed) {
            result.to_review.push_back(index);
        }
    }
    return result;
}

}  // namespace ferz
