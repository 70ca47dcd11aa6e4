#include "text/coach_story.hpp"

#include <algorithm>

#include "text/coach_deeds.hpp"
#include "text/opening_text.hpp"

namespace ferz {
namespace {

// "on move 14", or "on move 14 (Nh6)"
std::string when_text(const CoachPhrases& say, const Judgement& move) {
    return say.language.sentence(
        say.notation ? mark_tr("on move {number} ({move})") : mark_tr("on move {number}"),
        {{"number", move.position.fullmove_number()},
         {"move", say.moves(move.played_line().first(1))}});
}

std::string opening_words(const CoachPhrases& say, const GameReview& review,
                          const GameStory& story) {
    constexpr int fewest_level_moves = 10;
    const Language& language = say.language;
    const bool is_told = story.level_moves >= fewest_level_moves && !story.episodes.empty();
    return as_paragraph(
        {review.opening
             ? language.format("The opening: {}.", opening_name(language, *review.opening))
             : "",
         is_told ? language.plural("For {} move the game was about level.",
                                   "For {} moves the game was about level.", story.level_moves)
                 : ""});
}

std::string moment_text(const CoachPhrases& say, const char* english, const Judgement& move,
                        const std::string& deed) {
    return say.language.sentence(
        english,
        {{"when", when_text(say, move)}, {"deed", deed}, {"foe", say.side(~move.mover())}});
}

std::string fault_text(const CoachPhrases& say, const char* english, const Judgement& fault,
                       const Misdeed& misdeed) {
    return moment_text(say, english, fault, misdeed_text(say, fault, misdeed));
}

const char* sudden_wording(const Episode& episode, bool has_turned) {
    switch (episode.kind) {
        case EpisodeKind::TakesLead:
            if (episode.spoils_win) {
                return mark_tr(
                    "There was a win to be had {when}, but instead {deed}, and {foe} got the upper "
                    "hand.");
            }
            if (!episode.is_winning) {
                return mark_tr("{when} {deed}. After that {foe} stood better.");
            }
            return episode.is_decisive ? mark_tr("The game was decided {when}: {deed}.")
                                       : mark_tr(
                                             "{when} {deed}. After that {foe} {foe: you=were | "
                                             "other=was} winning.");
        case EpisodeKind::Widens:
            return mark_tr("Then {when} {deed}.");
        case EpisodeKind::LosesLead:
            return mark_tr("But {when} {deed}. The advantage was gone.");
        case EpisodeKind::Reversal:
            if (has_turned) {
                return mark_tr("It turned once more {when}: {deed}.");
            }
            return episode.is_winning
                       ? mark_tr(
                             "But the game turned {when}: {deed}. Now {foe} {foe: you=were | "
                             "other=was} winning.")
                       : mark_tr("But the game turned {when}: {deed}. Now {foe} stood better.");
        case EpisodeKind::MissedChance:
            break;
    }
    return episode.is_winning ? mark_tr("There was a win to be had {when}, but {deed}.")
                              : mark_tr("There was a good chance {when}, but {deed}.");
}

const char* gradual_wording(const Episode& episode) {
    if (episode.kind == EpisodeKind::LosesLead) {
        return mark_tr("But by move {last} {side} had let the advantage go.");
    }
    switch (episode.asset) {
        case LeadAsset::Material:
            return mark_tr("{foe} won {prize} on move {last}, and got the upper hand.");
        case LeadAsset::Development:
            return mark_tr(
                "By move {last} {foe} had the upper hand, with a big lead in development.");
        case LeadAsset::Attack:
            return mark_tr("By move {last} {foe} had the upper hand, since {king} was not safe.");
        case LeadAsset::PassedPawn:
            return mark_tr("By move {last} {foe} had the upper hand, with a strong passed pawn.");
        case LeadAsset::ExtraMaterial:
            return mark_tr("By move {last} {foe} had the upper hand, and more material.");
        case LeadAsset::ActiveRooks:
            return mark_tr(
                "By move {last} {foe} had the upper hand, with a rook deep in the enemy camp.");
        case LeadAsset::None:
            break;
    }
    return mark_tr("By move {last} {foe} had the upper hand.");
}

std::string episode_text(const CoachPhrases& say, const GameReview& review, const Episode& episode,
                         bool has_turned) {
    const Judgement& move = review.moves[episode.index];
    if (!episode.misdeed) {
        return say.language.sentence(
            gradual_wording(episode),
            {{"last", move.position.fullmove_number()},
             {"side", say.side(episode.loser)},
             {"foe", say.side(~episode.loser)},
             {"king", say.whose(episode.loser, {King, NoSquare})},
             {"prize", episode.spoils ? spoils_of(say, *episode.spoils) : Noun()}});
    }
    return as_paragraph(
        {fault_text(say, sudden_wording(episode, has_turned), move, *episode.misdeed),
         was_short_of_time(review, episode.index)
             ? say.language.tr("There was very little time on the clock by then.")
             : ""});
}

std::string course_words(const CoachPhrases& say, const GameReview& review,
                         const GameStory& story) {
    const double last = chances_after(review, review.moves.size() - 1, White);
    if (story.episodes.empty() && std::max(last, 100 - last) < clear_lead) {
        return say.language.tr("Neither side ever held a winning advantage.");
    }
    std::string text;
    bool has_turned = false;
    for (const Episode& episode : story.episodes) {
        text = as_paragraph({text,
                             episode.follows_swings
                                 ? say.language.tr("Both sides went badly wrong more than once.")
                                 : "",
                             episode_text(say, review, episode, has_turned)});
        has_turned = episode.kind == EpisodeKind::Reversal && !has_turned;
    }
    return text;
}

const char* win_wording(EndReason reason, bool was_converted) {
    if (reason == EndReason::Checkmate) {
        return was_converted
                   ? mark_tr("{winner} kept the advantage and gave mate on move {number}.")
                   : mark_tr("{winner} gave mate on move {number}.");
    }
    if (reason == EndReason::FlagFall) {
        return mark_tr("{loser} ran out of time on move {number}.");
    }
    if (reason == EndReason::Resignation) {
        return mark_tr("{loser} resigned on move {number}.");
    }
    return was_converted ? mark_tr("{winner} kept the advantage and won on move {number}.")
                         : mark_tr("{winner} won on move {number}.");
}

const char* draw_wording(EndReason reason) {
    switch (reason) {
        case EndReason::Stalemate:
            return mark_tr("The game ended in stalemate on move {number}.");
        case EndReason::ThreefoldRepetition:
        case EndReason::FivefoldRepetition:
            return mark_tr("The game was drawn by repetition on move {number}.");
        case EndReason::FiftyMoves:
        case EndReason::SeventyFiveMoves:
            return mark_tr("The game was drawn by the fifty-move rule on move {number}.");
        default:
            return mark_tr("The game was drawn on move {number}.");
    }
}

// Where the result is not the one that the board promised.
std::string last_position_words(const CoachPhrases& say, const GameReview& review) {
    const std::optional<Color> winner = review.end->winner;
    const Color better = chances_after(review, review.moves.size() - 1, White) > 50 ? White : Black;
    const double chances = chances_after(review, review.moves.size() - 1, better);
    constexpr double well_ahead = 72;
    if (chances >= well_ahead && winner != better) {
        const bool is_unexplained = winner && review.end->reason == EndReason::Unstated;
        return say.language.sentence(
            is_unexplained
                ? mark_tr("On the board {side} {side: you=were | other=was} well ahead, so the "
                          "clock or a resignation ended it.")
                : mark_tr(
                      "On the board {side} {side: you=were | other=was} well ahead at that point."),
            {{"side", say.side(better)}});
    }
    constexpr double level = 60;
    return winner && (winner != better || chances < level)
               ? say.language.tr("On the board nothing was decided yet.")
               : "";
}

std::string ending_words(const CoachPhrases& say, const GameReview& review,
                         const GameStory& story) {
    if (!review.end) {
        return {};
    }
    const Color winner = review.end->winner.value_or(White);
    return as_paragraph(
        {say.language.sentence(review.end->winner
                                   ? win_wording(review.end->reason, story.was_converted)
                                   : draw_wording(review.end->reason),
                               {{"winner", say.side(winner)},
                                {"loser", say.side(~winner)},
                                {"number", review.moves.back().position.fullmove_number()}}),
         last_position_words(say, review)});
}

std::string well_done_words(const CoachPhrases& say, const GameReview& review,
                            const GameStory& story) {
    const std::string safe =
        story.was_never_in_danger
            ? say.language.sentence("{side} {side: you=were | other=was} never in danger.",
                                    {{"side", say.side(story.side)}})
            : "";
    if (!story.well_done) {
        return capitalized(safe);
    }
    const std::span moves = std::span(review.moves).subspan(*story.well_done);
    return as_paragraph({moment_text(say, mark_tr("Well played {when}: {deed}."), moves.front(),
                                     feat_text(say, moves.front(), harvest_of(moves))),
                         safe});
}

const char* habit_advice(const Language& language, const Weakness& weakness) {
    switch (weakness.habit) {
        case Habit::LookWhereItLands:
            return language.tr("Before you put a piece on a square, see who attacks that square.");
        case Habit::SeeTheThreat:
            return language.tr(
                "After each of your opponent's moves, ask what it attacks or threatens.");
        case Habit::KnowWhatItGuards:
            return language.tr("Before you move a piece, ask what it was guarding or covering.");
        case Habit::CountTheExchange:
            return theme_advice(language, Theme::Exchange);
        case Habit::DistrustGifts:
            return language.tr(
                "When something seems to be free, first look at your opponent's checks and "
                "captures.");
        case Habit::TakeWhatIsFree:
            return language.tr("At each move, look first at what you can take.");
        case Habit::LookForMate:
            return language.tr(
                "When your pieces are near the king, try every check before anything else.");
        case Habit::WatchForMate:
            return language.tr(
                "Before each move, look at the checks that your opponent will have.");
        case Habit::KnowScholarsMate:
            return language.tr(
                "When the queen and a bishop aim at the pawn beside your king, guard it first: "
                "that is the scholar's mate.");
        case Habit::FindTactics:
            return language.tr(
                "Before you settle on a move, go through all your checks, captures and threats.");
        case Habit::TestSacrifices:
            return language.tr(
                "Before you sacrifice, look for your opponent's best defence, and count to the "
                "end.");
        case Habit::GuardTheKing:
            return language.tr(
                "When enemy pieces can get at your king, see to its safety before your own plans.");
        case Habit::SeeTheReply:
            return language.tr(
                "When you have chosen a move, first go through your opponent's checks, captures "
                "and threats.");
        case Habit::MindThePawns:
            return language.tr(
                "One pawn can decide a game. See in good time which of yours can be attacked, and "
                "what guards them.");
        case Habit::FinishTheMate:
            return language.tr(
                "Learn to mate a lone king: drive it to the edge, and bring your own king up to "
                "help.");
        case Habit::PlayOn:
            return language.tr(
                "Such a game is worth playing to the end: do not resign, and watch the clock.");
        case Habit::MindTheClock:
            return language.tr("Play the easy moves faster, and keep time in hand for the end.");
        case Habit::OfTheme:
            break;
    }
    return theme_advice(language, weakness.theme);
}

// The fault that the advice is drawn from, unless the story has told it already.
std::string example_words(const CoachPhrases& say, const GameReview& review,
                          const GameStory& story) {
    const Weakness& weakness = *story.work_on;
    const std::size_t index = *weakness.worst;
    const Misdeed& misdeed = *weakness.misdeed;
    if (weakness.was_taken_back) {
        return fault_text(say, mark_tr("{when} {deed}, and took that move back."),
                          review.taken_back[index], misdeed);
    }
    const Judgement& fault = review.moves[index];
    if (std::ranges::count(story.episodes, weakness.worst, &Episode::fault) > 0) {
        return say.language.sentence("The lesson of this game is in move {number}.",
                                     {{"number", fault.position.fullmove_number()}});
    }
    const bool was_spared = !misdeed.is_oversight() && !misdeed.was_punished &&
                            index + 1 < review.moves.size() &&
                            review.moves[index + 1].loss >= fault.loss / 2;
    return fault_text(
        say,
        was_spared ? mark_tr("There is a lesson {when}: {deed}, though {foe} did not punish it.")
                   : mark_tr("There is a lesson {when}: {deed}."),
        fault, misdeed);
}

std::string repeat_words(const Language& language, const std::vector<int>& numbers) {
    if (numbers.empty()) {
        return {};
    }
    return language.sentence(
        numbers.size() == 1 ? mark_tr("There was a similar mistake on move {first}.")
                            : mark_tr("There were similar mistakes on moves {first} and {last}."),
        {{"first", numbers.front()}, {"last", numbers.back()}});
}

std::string work_on_words(const CoachPhrases& say, const GameReview& review,
                          const GameStory& story) {
    if (!story.work_on) {
        return {};
    }
    const Language& language = say.language;
    const Weakness& weakness = *story.work_on;
    if (say.listener == story.side) {
        return as_paragraph({weakness.worst ? example_words(say, review, story) : "",
                             repeat_words(language, weakness.repeats),
                             habit_advice(language, weakness)});
    }
    if (weakness.habit == Habit::PlayOn) {
        return {};
    }
    const char* title = weakness.habit == Habit::MindTheClock
                            ? language.tr("The clock")
                            : theme_title(language, weakness.theme);
    return capitalized(language.sentence("What cost {side} most: “{title}”.",
                                         {{"side", say.side(story.side)}, {"title", title}}));
}

std::string accuracy_words(const CoachPhrases& say, const GameStory& story) {
    if (story.taken_back > 0) {
        return capitalized(say.language.plural_sentence(
            "{side} took back {count} mistake, which the accuracy does not count.",
            "{side} took back {count} mistakes, which the accuracy does not count.",
            story.taken_back, {{"side", say.side(story.side)}}));
    }
    return story.unweighed_mistakes < 2
               ? ""
               : say.language.plural(
                     "This percentage is too kind: it hardly counts {} mistake, made when one side "
                     "was already far ahead.",
                     "This percentage is too kind: it hardly counts {} mistakes, made when one "
                     "side was already far ahead.",
                     story.unweighed_mistakes);
}

}  // namespace

std::string StoryWords::joined() const {
    return as_paragraph({opening, turn, well_done, work_on});
}

StoryWords tell_story(const CoachWords& words, const GameReview& review, const GameStory& story) {
    if (review.moves.empty()) {
        return {};
    }
    const std::size_t own_move =
        review.moves.front().mover() == story.side ? 0 : review.moves.size() > 1;
    const CoachPhrases say = words.phrases(review.moves[own_move].rating);
    return {opening_words(say, review, story),
            as_paragraph({course_words(say, review, story), ending_words(say, review, story)}),
            well_done_words(say, review, story), work_on_words(say, review, story),
            accuracy_words(say, story)};
}

}  // namespace ferz
