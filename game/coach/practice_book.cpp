#include "coach/practice_book.hpp"

#include <algorithm>
#include <cmath>

#include "notation/fen.hpp"
#include "system/desktop.hpp"

namespace ferz {
namespace {

bool is_mistake_of(const Judgement& judgement, Color side) {
    return judgement.mover() == side && judgement.verdict >= Verdict::Mistake;
}

void add_cost(std::vector<ThemeCost>& costs, const ThemeCost& cost) {
    for (ThemeCost& known : costs) {
        if (known.theme == cost.theme) {
            known.mistakes += cost.mistakes;
            known.loss += cost.loss;
            return;
        }
    }
    costs.push_back(cost);
}

MistakeCard* card_for(std::vector<MistakeCard>& cards, const Position& position) {
    const auto found = std::find_if(cards.begin(), cards.end(), [&](const MistakeCard& card) {
        return card.position.key() == position.key();
    });
    return found == cards.end() ? nullptr : &*found;
}

}  // namespace

bool MistakeCard::is_learned() const {
    return streak >= static_cast<int>(days_between_askings.size());
}

std::vector<MistakeCard> cards_from(const GameReview& review, Color side, WallTime now) {
    std::vector<MistakeCard> cards;
    for (const Judgement& judgement : review.moves) {
        if (is_mistake_of(judgement, side)) {
            cards.push_back(
                {judgement.position, judgement.move(), judgement.best.moves.front(), 0, now});
        }
    }
    return cards;
}

std::string_view lesson_for(Theme theme) {
    static const std::map<std::string_view, std::string_view> by_theme_name{
        {"mate", "mate-in-two"},
        {"back-rank-mate", "back-rank"},
        {"hanging-piece", "hanging-pieces"},
        {"losing-exchange", "counting"},
        {"fork", "fork"},
        {"pin", "pin"},
        {"skewer", "skewer"},
        {"discovered-attack", "discovered-attack"},
        {"trapped-piece", "trapped-piece"},
        {"removed-defender", "removing-the-defender"},
        {"double-attack", "double-attack"},
        {"promotion", "promotion-tactics"},
        {"mate-threat", "stopping-mate"},
        {"piece-attack", "meeting-threats"},
        {"material", "look-first"},
        {"stalemate", "avoiding-stalemate"},
        {"repetition", "perpetual-check"},
        {"pawn-ending", "key-squares"},
        {"development", "development"},
        {"centre", "opening-principles"},
        {"king-safety", "attacking-the-king"},
        {"trading", "trading-when-ahead"},
        {"pawn-structure", "weak-pawns"},
        {"piece-activity", "worst-piece"},
        {"open-file", "open-files"},
        {"passed-pawn", "outside-passed-pawn"},
        {"active-king", "active-king"}};
    const auto found = by_theme_name.find(theme_name(theme));
    return found == by_theme_name.end() ? std::string_view() : found->second;
}

void PracticeBook::add_game(const GameReview& review, Color side, WallTime now,
                            const std::string& played) {
    if (review.moves.empty()) {
        return;
    }
    const Judgement& last = review.moves.back();
    GameMistakes mistakes{last.position.after(last.move()),
                          side,
                          played.empty() ? local_time_text(now) : played,
                          {},
                          cards_from(review, side, now)};
    for (const Judgement& judgement : review.moves) {
        if (is_mistake_of(judgement, side) && !judgement.causes.empty()) {
            const Theme theme = theme_of(judgement.causes.front().tactic.motif);
            mistakes.costs.push_back({theme, 1, judgement.loss});
        }
    }
    add_game(mistakes);
}

void PracticeBook::add_game(const GameMistakes& mistakes) {
    const std::string id = to_fen(mistakes.end) + (mistakes.side == White ? " w" : " b");
    const auto [game, is_new] = games.try_emplace(id);
    if (!is_new) {
        return;
    }
    game_times[id] = mistakes.played;
    for (const ThemeCost& cost : mistakes.costs) {
        add_cost(game->second, cost);
    }
    for (const MistakeCard& card : mistakes.cards) {
        add(card);
    }
}

void PracticeBook::add(const MistakeCard& card) {
    if (MistakeCard* repeated = card_for(cards, card.position)) {
        *repeated = card;
    } else {
        cards.push_back(card);
    }
}

void PracticeBook::record_answer(const Position& position, bool was_right, WallTime now) {
    MistakeCard* card = card_for(cards, position);
    if (card == nullptr || (was_right && (!has_come(card->due, now) || card->is_learned()))) {
        return;
    }
    card->streak = was_right ? card->streak + 1 : 0;
    if (!card->is_learned()) {
        card->due = next_asking(card->streak, now);
    }
}

std::vector<MistakeCard> PracticeBook::due_cards(WallTime now) const {
    std::vector<MistakeCard> due = cards;
    std::erase_if(due, [now](const MistakeCard& card) {
        return card.is_learned() || !has_come(card.due, now);
    });
    std::stable_sort(due.begin(), due.end(),
                     [](const MistakeCard& a, const MistakeCard& b) { return a.due < b.due; });
    return due;
}

std::optional<WallTime> PracticeBook::next_due() const {
    std::optional<WallTime> next;
    for (const MistakeCard& card : cards) {
        if (!card.is_learned()) {
            next = std::min(next.value_or(card.due), card.due);
        }
    }
    return next;
}

std::vector<ThemeCost> PracticeBook::latest_costs(std::size_t game_count) const {
    std::vector<std::pair<std::string_view, const std::vector<ThemeCost>*>> latest;
    for (const auto& [id, game] : games) {
        const auto time = game_times.find(id);
        latest.emplace_back(time == game_times.end() ? std::string_view() : time->second, &game);
    }
    std::ranges::stable_sort(latest, std::ranges::greater(),
                             [](const auto& game) { return game.first; });
    latest.resize(std::min(latest.size(), game_count));
    std::vector<ThemeCost> total;
    for (const auto& [time, game] : latest) {
        for (const ThemeCost& cost : *game) {
            add_cost(total, cost);
        }
    }
    std::stable_sort(total.begin(), total.end(),
                     [](const ThemeCost& a, const ThemeCost& b) { return a.loss > b.loss; });
    return total;
}

std::optional<MistakeTrend> PracticeBook::trend() const {
    constexpr std::size_t fewest_compared = 4;
    constexpr std::size_t most_compared = 15;
    const std::size_t half = std::min(games.size() / 2, most_compared);
    const std::vector<ThemeCost> both = latest_costs(2 * half);
    if (half < fewest_compared || both.empty()) {
        return std::nullopt;
    }
    const ThemeCost commonest = std::ranges::max(both, {}, &ThemeCost::mistakes);
    const std::vector<ThemeCost> latest = latest_costs(half);
    const auto found = std::ranges::find(latest, commonest.theme, &ThemeCost::theme);
    const int lately = found == latest.end() ? 0 : found->mistakes;
    return MistakeTrend{commonest.theme, static_cast<int>(half), lately,
                        commonest.mistakes - lately};
}

bool MistakeTrend::is_clear() const {
    constexpr double deviations = 1.65;
    return std::abs(lately - before) >= deviations * std::sqrt(lately + before);
}

}  // namespace ferz
