#include "store/versions.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <unordered_map>

#include "store/library_file.hpp"

namespace ferz {
namespace {

using AllTexts = std::span<GameSummary* const>;
using Kin = std::vector<std::size_t>;

/// Each text points to another, or to itself at the end of the way.
struct Pointers {
    explicit Pointers(std::size_t count) : next(count) { std::iota(next.begin(), next.end(), 0); }

    std::size_t end_from(std::size_t text) {
        for (; next[text] != text; text = next[text]) {
            next[text] = next[next[text]];
        }
        return text;
    }
    void join(std::size_t one, std::size_t other) { next[end_from(one)] = end_from(other); }

    std::vector<std::size_t> next;
};

void join_within_round(AllTexts games, Kin round, Pointers& kin, const GameReader& read) {
    // More are the games of a match.
    constexpr std::size_t most_texts = 24;
    if (round.size() > most_texts) {
        return;
    }
    const auto edited = std::partition(round.begin(), round.end(), [&](std::size_t text) {
        return games[text]->copy_of.game == 0 || games[text]->copy_of.game == games[text]->identity;
    });
    TextComparer comparer(read);
    for (auto one = round.begin(); one != edited; ++one) {
        for (auto other = round.begin(); other != one; ++other) {
            if (kin.end_from(*one) != kin.end_from(*other) &&
                comparer.agree(*games[*one], *games[*other])) {
                kin.join(*one, *other);
            }
        }
    }
    // Moves that the player has changed tell nothing, but a round of one game leaves no doubt.
    const auto is_of_first = [&](std::size_t text) {
        return kin.end_from(text) == kin.end_from(round.front());
    };
    if (std::all_of(round.begin(), edited, is_of_first)) {
        std::for_each(edited, round.end(),
                      [&](std::size_t text) { kin.join(text, round.front()); });
    }
}

/// The texts of each game that has several.
std::unordered_map<std::size_t, Kin> texts_by_game(AllTexts games, const GameReader& read) {
    Pointers kin(games.size());
    std::unordered_map<std::uint64_t, std::size_t> first;
    first.reserve(2 * games.size());
    const auto first_with = [&](std::uint64_t key, std::size_t text) {
        return first.try_emplace(key, text).first->second;
    };
    // Two games that agree in every move are still two if they were played at different moments.
    for (std::size_t text = 0; text < games.size(); ++text) {
        if (games[text]->moment != 0) {
            kin.join(text, first_with(games[text]->moment, text));
            first_with(games[text]->identity, text);
            first_with(games[text]->copy_of.game, text);
        }
    }
    std::unordered_map<std::size_t, Kin> rounds;
    for (std::size_t text = 0; text < games.size(); ++text) {
        const GameSummary& game = *games[text];
        if (game.moment == 0) {
            kin.join(text, first_with(game.identity, text));
        }
        if (game.copy_of.game != 0 && game.seed == 0) {
            kin.join(text, first_with(game.copy_of.game, text));
        }
        if (game.moment == 0 && game.round != 0 && first_with(game.round, text) != text) {
            const std::size_t head = first_with(game.round, text);
            rounds.try_emplace(head, Kin{head}).first->second.push_back(text);
        }
    }
    for (auto& [head, round] : rounds) {
        join_within_round(games, std::move(round), kin, read);
    }
    std::unordered_map<std::size_t, Kin> groups;
    for (std::size_t text = 0; text < games.size(); ++text) {
        if (const std::size_t head = kin.end_from(text); head != text) {
            groups.try_emplace(head, Kin{head}).first->second.push_back(text);
        }
    }
    return groups;
}

/// Of texts that say the same the first is shown, and of versions the first counts.
bool comes_first(const GameSummary& one, const GameSummary& other) {
    const auto rank = [](const GameSummary& game) {
        return std::tuple(game.result != GameResult::Unfinished, game.seed != 0,
                          is_name_of_filed_game(game.file), game.is_reviewed, game.plies,
                          std::string_view(game.file), -game.number);
    };
    return rank(one) > rank(other);
}

/// A copy hides the very text that it was made from, with what that text would hide.
void hide_originals(AllTexts games, const Kin& texts, TextComparer& comparer, Pointers& shown) {
    for (const std::size_t copy : texts) {
        if (games[copy]->copy_of.text == 0 || !is_name_of_filed_game(games[copy]->file)) {
            continue;
        }
        const auto original =
            std::ranges::find(texts, games[copy]->copy_of.text,
                              [&](std::size_t text) { return fingerprint_of(*games[text]); });
        for (const std::size_t text : texts) {
            if (original != texts.end() && !is_name_of_filed_game(games[text]->file) &&
                comparer.holds(*games[*original], *games[text])) {
                shown.next[text] = copy;
            }
        }
    }
}

void hide_what_is_held(AllTexts games, const Kin& texts, TextComparer& comparer, Pointers& shown) {
    Kin kept;
    for (const std::size_t text : texts) {
        if (shown.next[text] != text) {
            continue;
        }
        const auto holder = std::ranges::find_if(
            kept, [&](std::size_t other) { return comparer.holds(*games[other], *games[text]); });
        if (holder != kept.end()) {
            shown.next[text] = *holder;
            continue;
        }
        for (const std::size_t other : kept) {
            shown.next[other] = comparer.holds(*games[text], *games[other]) ? text : other;
        }
        std::erase_if(kept, [&](std::size_t other) { return shown.next[other] != other; });
        kept.push_back(text);
    }
    for (const std::size_t text : kept) {
        games[text]->is_other_version = text != kept.front() && !games[text]->is_analysis;
    }
}

}  // namespace

void TextComparer::know(const GameSummary& summary, const PgnGame& game) {
    known_.try_emplace(&summary, game);
}

bool TextComparer::holds(const GameSummary& one, const GameSummary& other) {
    // Only Ferz's own text of a game that it played knows the level and the clocks.
    if ((other.result != one.result && other.result != GameResult::Unfinished) ||
        (other.seed != 0 && one.seed == 0) || (other.extras & ~one.extras) != 0) {
        return false;
    }
    return (one.identity == other.identity && one.notes == other.notes) ||
           (contents_of(one) && contents_of(other) && contents_of(one)->holds(*contents_of(other)));
}

bool TextComparer::agree(const GameSummary& one, const GameSummary& other) {
    const bool are_over =
        one.result != GameResult::Unfinished && other.result != GameResult::Unfinished;
    if ((are_over && one.result != other.result) || !contents_of(one) || !contents_of(other)) {
        return false;
    }
    const std::vector<Move>& moves = contents_of(one)->main_line();
    const std::vector<Move>& others = contents_of(other)->main_line();
    const std::size_t plies = std::min(moves.size(), others.size());
    std::size_t slips = 0;
    for (std::size_t ply = 0; ply < plies; ++ply) {
        slips += moves[ply] != others[ply] ? 1U : 0U;
    }
    return slips <= plies / 10;
}

const std::optional<GameContents>& TextComparer::contents_of(const GameSummary& summary) {
    const auto [entry, is_new] = known_.try_emplace(&summary);
    if (is_new) {
        if (const ListedGame game = read_(summary)) {
            entry->second.emplace(*game);
        }
    }
    return entry->second;
}

std::vector<std::size_t> sort_out_versions(std::span<GameSummary* const> games,
                                           const GameReader& read) {
    Pointers shown(games.size());
    for (auto& [head, texts] : texts_by_game(games, read)) {
        std::ranges::sort(texts, [&](std::size_t one, std::size_t other) {
            return comes_first(*games[one], *games[other]);
        });
        TextComparer comparer(read);
        hide_originals(games, texts, comparer, shown);
        hide_what_is_held(games, texts, comparer, shown);
    }
    for (std::size_t text = 0; text < games.size(); ++text) {
        shown.next[text] = shown.end_from(text);
    }
    return std::move(shown.next);
}

}  // namespace ferz
