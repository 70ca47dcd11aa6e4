#include "text/coach_story.hpp"

#include <fmt/ranges.h>

#include "text/coach_deeds.hpp"
#include "text/opening_text.hpp"

namespace ferz {
namespace {

Score score_for(const GameReview& review, Color side, std::size_t index) {
    return (side == White ? 1 : -1) * review.white_score_after(index);
}

// "on move 14", or "on move 14 (Nh6)"
std::string when_text(const CoachPhrases& say, const Judgement& move) {
    return say.language.sentence(
        say.notation ? mark_tr("on move {number} ({move})") : mark_tr("on move {number}"),
        {{"number", move.position.fullmove_number()},
         {"move", say.moves(move.played_line().first(1))}});
}

const char* standing_wording(Score score) {
    constexpr Score slight = 80;
    constexpr Score clear = 250;
    if (std::abs(score) < slight) {
        return mark_tr("After ten moves the game was level.");
    }
    if (score > 0) {
        return score < clear
                   ? mark_tr("After ten moves {side} stood better.")
                   : mark_tr("After ten moves {side} {side: you=were | other=was} well ahead.");
    }
    return score > -clear
               ? mark_tr("After ten moves {side} stood worse.")
               : mark_tr("After ten moves {side} {side: you=were | other=was} in trouble.");
}

std::string opening_words(const CoachPhrases& say, const GameReview& review,
                          const GameStory& story) {
    const Language& language = say.language;
    // A turn that came earlier tells how the opening went.
    const std::optional<std::size_t> first_turn =
        story.earlier_turn ? story.earlier_turn : story.turning_point;
    const bool is_told = story.opening_end && (!first_turn || *first_turn > *story.opening_end);
    return as_paragraph({review.opening ? language.format("The opening: {}.",
                                                          opening_name(language, *review.opening))
                                        : "",
                         is_told ? language.sentence(standing_wording(score_for(
                                                         review, story.side, *story.opening_end)),
                                                     {{"side", say.side(story.side)}})
                                 : ""});
}

std::string moment_text(const CoachPhrases& say, const char* english, const Judgement& move) {
    return say.language.sentence(english, {{"when", when_text(say, move)},
                                           {"deed", deed_text(say, move)},
                                           {"foe", say.side(~move.mover())}});
}

std::string turn_words(const CoachPhrases& say, const GameReview& review, const GameStory& story) {
    constexpr Score clear_advantage = 200;
    const Score last = review.white_score_after(review.moves.size() - 1);
    if (!story.turning_point) {
        return std::abs(last) < clear_advantage
                   ? say.language.tr("Neither side made a serious mistake.")
                   : say.language.sentence(
                         "No single mistake decided the game: {side} got on top step by step.",
                         {{"side", say.side(last > 0 ? White : Black)}});
    }
    const Judgement& turn = review.moves[*story.turning_point];
    const char* wording = mark_tr("The game turned {when}: {deed}.");
    if (std::abs(last) < clear_advantage) {
        wording = mark_tr("The biggest swing came {when}: {deed}.");
    } else if (turn.loss < mistake_loss) {
        wording = mark_tr("The balance shifted little by little, most of all {when}: {deed}.");
    } else if (story.earlier_turn) {
        wording = mark_tr("But the game turned {when}: {deed}.");
    }
    return as_paragraph(
        {story.earlier_turn
             ? moment_text(say, mark_tr("{when} {deed}, and {foe} had a winning position."),
                           review.moves[*story.earlier_turn])
             : "",
         moment_text(say, wording, turn),
         was_short_of_time(review, *story.turning_point)
             ? say.language.tr("There was very little time on the clock by then.")
             : ""});
}

const char* win_wording(EndReason reason, Score winners_score) {
    constexpr Score lost = 200;
    if (reason == EndReason::Checkmate) {
        return mark_tr("{winner} gave mate on move {number}.");
    }
    if (reason == EndReason::FlagFall) {
        return winners_score >= lost
                   ? mark_tr("{loser} ran out of time on move {number}, in a lost position.")
                   : mark_tr(
                         "{loser} ran out of time on move {number}, though the position was not "
                         "lost.");
    }
    if (reason == EndReason::Resignation) {
        return winners_score >= lost
                   ? mark_tr("{loser} resigned on move {number}.")
                   : mark_tr(
                         "{loser} resigned on move {number}, though the position was not lost.");
    }
    return winners_score >= lost ? mark_tr("{winner} kept the advantage and won on move {number}.")
                                 : mark_tr(
                                       "{winner} won on move {number}, though the position on the "
                                       "board was not won.");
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

std::string ending_words(const CoachPhrases& say, const GameReview& review) {
    if (!review.end) {
        return {};
    }
    const Color winner = review.end->winner.value_or(White);
    const Score score = score_for(review, winner, review.moves.size() - 1);
    return say.language.sentence(review.end->winner ? win_wording(review.end->reason, score)
                                                    : draw_wording(review.end->reason),
                                 {{"winner", say.side(winner)},
                                  {"loser", say.side(~winner)},
                                  {"number", review.moves.back().position.fullmove_number()}});
}

std::string well_done_words(const CoachPhrases& say, const GameReview& review,
                            const GameStory& story) {
    constexpr int shortest_run_to_praise = 8;
    if (story.well_done) {
        return capitalized(moment_text(say, mark_tr("Well played {when}: {deed}."),
                                       review.moves[*story.well_done]));
    }
    return story.sound_run < shortest_run_to_praise
               ? ""
               : capitalized(say.language.plural_sentence(
                     "{side} made {count} sound move in a row.",
                     "{side} made {count} sound moves in a row.", story.sound_run,
                     {{"side", say.side(story.side)}}));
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
                "Before a quiet move, go through your own checks, captures and threats.");
        case Habit::MindTheClock:
            return language.tr("Play the easy moves faster, and keep time in hand for the end.");
        case Habit::OfTheme:
            break;
    }
    if (weakness.theme == Theme::KingSafety && weakness.lesson != "castling") {
        return language.tr(
            "Before you loosen your king's cover, count the enemy pieces that can get at it.");
    }
    return theme_advice(language, weakness.theme);
}

std::string work_on_words(const CoachPhrases& say, const GameStory& story) {
    if (!story.work_on) {
        return {};
    }
    const Language& language = say.language;
    const Weakness& weakness = *story.work_on;
    const std::vector<int>& numbers = weakness.move_numbers;
    const std::string list = fmt::format("{}", fmt::join(numbers, ", "));
    const char* title = weakness.habit == Habit::MindTheClock
                            ? language.tr("The clock")
                            : theme_title(language, weakness.theme);
    if (say.listener != story.side) {
        return capitalized(language.sentence("What cost {side} most: “{title}”.",
                                             {{"side", say.side(story.side)}, {"title", title}}));
    }
    const char* lead = numbers.size() > 1 ? mark_tr("The lesson of this game is in moves {list}.")
                                          : mark_tr("The lesson of this game is in move {list}.");
    return as_paragraph({numbers.empty() ? "" : language.sentence(lead, {{"list", list}}),
                         habit_advice(language, weakness)});
}

std::string accuracy_words(const CoachPhrases& say, const GameStory& story) {
    if (story.taken_back > 0) {
        return capitalized(say.language.plural_sentence(
            "{side} took back {count} mistake, which the accuracy does not count.",
            "{side} took back {count} mistakes, which the accuracy does not count.",
            story.taken_back, {{"side", say.side(story.side)}}));
    }
    return story.unweighed_mistakes < 2 ? ""
                                        : say.language.plural(
                                              "The accuracy is higher than the play: it hardly "
                                              "counts {} mistake in a decided game.",
                                              "The accuracy is higher than the play: it hardly "
                                              "counts {} mistakes in a decided game.",
                                              story.unweighed_mistakes);
}

}  // namespace

std::string StoryWords::joined() const {
    return as_paragraph({opening, turn, well_done, work_on, accuracy_note});
}

StoryWords tell_story(const CoachWords& words, const GameReview& review, const GameStory& story) {
    if (review.moves.empty()) {
        return {};
    }
    const std::size_t own_move =
        review.moves.front().mover() == story.side ? 0 : review.moves.size() > 1;
    const CoachPhrases say = words.phrases(review.moves[own_move].rating);
    return {opening_words(say, review, story),
            as_paragraph({turn_words(say, review, story), ending_words(say, review)}),
            well_done_words(say, review, story), work_on_words(say, story),
            accuracy_words(say, story)};
}

}  // namespace ferz
