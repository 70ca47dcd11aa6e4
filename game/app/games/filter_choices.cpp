#include "app/games/filter_choices.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "store/wall_clock.hpp"

namespace ferz {
namespace {

/// The rest are found by the search.
constexpr std::size_t most_named_choices = 40;

/// Collects choices that each differ from the list's present filter in one thing.
class ChoiceMaker {
public:
    ChoiceMaker(const GameList& list, const Language& language)
        : base{{}, list.filter(), list.order()}, language_(language) {}

    template <typename Value>
    void add(Value GameFilter::*field, std::string label, const std::type_identity_t<Value>& value,
             std::string score = {}) {
        FilterChoice& choice = choices.emplace_back(base);
        choice.filter.*field = value;
        choice.label = std::move(label);
        choice.score = std::move(score);
    }

    /// For an enumeration, with a label for each value in order.
    template <typename Enum>
    void add_each(Enum GameFilter::*field, const std::vector<const char*>& labels) {
        for (std::size_t value = 0; value < labels.size(); ++value) {
            add(field, labels[value], static_cast<Enum>(value));
        }
    }

    template <typename Value>
    void add_either(std::optional<Value> GameFilter::*field, const char* any,
                    std::pair<const char*, Value> one, std::pair<const char*, Value> other) {
        add(field, any, std::nullopt);
        add(field, one.first, one.second);
        add(field, other.first, other.second);
    }

    void add_named(std::string GameFilter::*field, std::span<const NamedTally> tallies) {
        for (const NamedTally& tally :
             tallies.first(std::min(tallies.size(), most_named_choices))) {
            const bool is_scored = tally.won + tally.drawn + tally.lost > 0;
            add(field, tally.name, tally.name,
                is_scored ? results_text(tally.won, tally.drawn, tally.lost)
                          : language_.plural("{} game", "{} games", tally.games));
        }
    }

    FilterChoice base;
    std::vector<FilterChoice> choices;

private:
    const Language& language_;
};

void add_opponents(ChoiceMaker& maker, const LibrarySurvey& survey, const Language& language) {
    GameFilter& base = maker.base.filter;
    base.level.reset();
    base.opponent.clear();
    base.opposition = Opposition::Any;
    maker.add_each(&GameFilter::opposition,
                   {language.tr("Any opponent"), language.tr("Computer"), language.tr("People")});
    for (const LevelTally& tally : survey.levels) {
        maker.add(&GameFilter::level, level_label(language, tally), tally.level,
                  results_text(tally.won, tally.drawn, tally.lost));
    }
    maker.add_named(&GameFilter::opponent, survey.opponents);
}

void add_dates(ChoiceMaker& maker, const Language& language, std::chrono::sys_seconds now) {
    const auto since = [now](int days) { return local_day(now - std::chrono::days(days)); };
    maker.add(&GameFilter::since, language.tr("Any date"), "");
    maker.add(&GameFilter::since, language.tr("The last week"), since(7));
    maker.add(&GameFilter::since, language.tr("The last month"), since(31));
    maker.add(&GameFilter::since, language.tr("The last year"), since(365));
}

void add_orders(ChoiceMaker& maker, const Language& language) {
    for (const char* label :
         {language.tr("Newest first"), language.tr("Oldest first"), language.tr("By result"),
          language.tr("By colour"), language.tr("By opening"), language.tr("By opponent"),
          language.tr("Reviewed first")}) {
        maker.choices.push_back(
            {label, maker.base.filter, static_cast<GameOrder>(maker.choices.size())});
    }
}

}  // namespace

const char* topic_name(FilterTopic topic, const Language& language) {
    const std::array names{language.tr_in("filter", "Result"), language.tr_in("filter", "Opponent"),
                           language.tr_in("filter", "Colour"), language.tr_in("filter", "Opening"),
                           language.tr_in("filter", "Date"),   language.tr_in("filter", "Reviews"),
                           language.tr_in("filter", "Kind"),   language.tr_in("filter", "Order")};
    return names[static_cast<std::size_t>(topic)];
}

std::vector<FilterChoice> filter_choices(FilterTopic topic, const GameList& list,
                                         const LibrarySurvey& survey, const Language& language,
                                         std::chrono::sys_seconds now) {
    ChoiceMaker maker(list, language);
    switch (topic) {
        case FilterTopic::Result:
            maker.add_each(&GameFilter::outcome,
                           {language.tr("Any result"), language.tr("Wins"), language.tr("Losses"),
                            language.tr("Draws"), language.tr("Unfinished")});
            break;
        case FilterTopic::Opponent:
            add_opponents(maker, survey, language);
            break;
        case FilterTopic::Colour:
            maker.add_either(&GameFilter::colour, language.tr("Either colour"),
                             {language.tr("With White"), White},
                             {language.tr("With Black"), Black});
            break;
        case FilterTopic::Opening:
            maker.add(&GameFilter::opening, language.tr("Any opening"), "");
            maker.add_named(&GameFilter::opening, survey.openings);
            break;
        case FilterTopic::Date:
            add_dates(maker, language, now);
            break;
        case FilterTopic::Review:
            maker.add_either(&GameFilter::reviewed, language.tr("Reviewed or not"),
                             {language.tr_in("filter", "Reviewed"), true},
                             {language.tr_in("filter", "Not reviewed"), false});
            break;
        case FilterTopic::Kind:
            maker.add_either(&GameFilter::analyses, language.tr("Games and analyses"),
                             {language.tr("Only games"), false},
                             {language.tr("Only analyses"), true});
            break;
        case FilterTopic::Order:
            add_orders(maker, language);
            break;
    }
    return std::move(maker.choices);
}

std::string results_text(int won, int drawn, int lost) {
    return fmt::format("+{}  ={}  −{}", won, drawn, lost);
}

}  // namespace ferz
