#include "text/coach_story.hpp"

#include "text/coach_phrases.hpp"
#include "text/opening_text.hpp"

namespace ferz {
namespace {

int number_of(const Judgement& judgement) {
    return judgement.position.fullmove_number();
}

const char* standing_after_opening(const Language& language, Score score) {
    constexpr Score slight = 80;
    constexpr Score clear = 250;
    if (std::abs(score) < slight) {
        return language.tr("After ten moves the game was level.");
    }
    if (score > 0) {
        return score < clear ? language.tr("After ten moves you stood better.")
                             : language.tr("After ten moves you were well ahead.");
    }
    return score > -clear ? language.tr("After ten moves you stood worse.")
                          : language.tr("After ten moves you were in trouble.");
}

std::string opening_words(const CoachPhrases& say, const GameReview& review,
                          const GameStory& story) {
    const Language& language = say.language;
    std::string left_book;
    if (review.left_book) {
        const Judgement& move = review.moves[*review.left_book];
        left_book = sound_book_moves(move.position).empty()
                        ? language.format("The known line ended on move {}.", number_of(move))
                        : language.sentence(
                              "{side} left the book on move {number}.",
                              {{"side", say.side(move.mover())}, {"number", number_of(move)}});
    }
    const int sign = story.side == White ? 1 : -1;
    return as_paragraph(
        {review.opening
             ? language.format("The opening: {}.", opening_name(language, *review.opening))
             : "",
         left_book,
         story.opening_end
             ? standing_after_opening(language, sign * review.white_score_after(*story.opening_end))
             : ""});
}

std::string turn_words(const CoachWords& words, const GameReview& review, const GameStory& story) {
    const Language& language = words.language();
    if (!story.turning_point) {
        return review.moves.empty() ? "" : language.tr("No single mistake decided this game.");
    }
    // The player's own move is not explained here, since the review asks for a better one first.
    const Judgement& move = review.moves[*story.turning_point];
    return as_paragraph(
        {language.format(move.mover() == story.side
                             ? mark_tr("The game turned on your move {}.")
                             : mark_tr("The game turned on your opponent's move {}."),
                         number_of(move)),
         move.mover() == story.side ? words.played(move.position, move.move())
                                    : words.explain(move)});
}

std::string well_done_words(const CoachWords& words, const GameReview& review,
                            const GameStory& story) {
    constexpr int shortest_run_to_praise = 8;
    if (story.well_done) {
        const Judgement& move = review.moves[*story.well_done];
        return as_paragraph({words.language().format("Well played on move {}.", number_of(move)),
                             words.praise(move)});
    }
    return story.sound_run < shortest_run_to_praise
               ? ""
               : words.language().plural("You made {} sound move in a row.",
                                         "You made {} sound moves in a row.", story.sound_run);
}

std::string work_on_words(const Language& language, const GameStory& story) {
    if (!story.work_on) {
        return {};
    }
    const Theme theme = story.work_on->theme;
    return as_paragraph({language.plural("To work on: “{1}” ({0} move in this game).",
                                         "To work on: “{1}” ({0} moves in this game).",
                                         story.work_on->moves.size(), theme_title(language, theme)),
                         theme_advice(language, theme)});
}

}  // namespace

std::string StoryWords::joined() const {
    return as_paragraph({opening, turn, well_done, work_on, accuracy_note});
}

StoryWords tell_story(const Language& language, const GameReview& review, const GameStory& story) {
    const CoachWords words = CoachWords(language).addressing(story.side);
    return {opening_words({language, story.side}, review, story), turn_words(words, review, story),
            well_done_words(words, review, story), work_on_words(language, story),
            story.unweighed_mistakes < 2
                ? ""
                : language.plural("The accuracy is higher than the play: it hardly counts your {} "
                                  "mistake in a decided game.",
                                  "The accuracy is higher than the play: it hardly counts your {} "
                                  "mistakes in a decided game.",
                                  story.unweighed_mistakes)};
}

}  // namespace ferz
