#include "text/character_text.hpp"

#include <algorithm>
#include <array>

namespace ferz {
namespace {

struct CharacterWords {
    std::string_view id;
    const char* name;
    const char* style;
    const char* weakness;
};

constexpr auto character_words = std::to_array<CharacterWords>({
    {"mouse", mark_tr("Little Mouse"),
     mark_tr("Pushes pawn after pawn while her pieces stay at home."),
     mark_tr("Bring out your knights and bishops, and take whatever is left unguarded.")},
    {"frog", mark_tr("Frog Princess"),
     mark_tr("Hops about with her knights and forgets the other pieces."),
     mark_tr("Chase the knights with your pawns, and watch where they can jump next.")},
    {"hare", mark_tr("Timid Hare"), mark_tr("Takes fright easily and runs back with his pieces."),
     mark_tr("Take the centre and keep making threats: he will run out of room.")},
    {"rooster", mark_tr("Proud Rooster"),
     mark_tr("Struts out with his queen early, hoping for a quick mate."),
     mark_tr("Guard the pawn beside your king, and bring out pieces that attack the queen.")},
    {"goat", mark_tr("Stubborn Goat"),
     mark_tr("Butts at your king with a check at every chance, useful or not."),
     mark_tr("Castle early, and see whether the piece that checks can be taken or chased away.")},
    {"hedgehog", mark_tr("Prickly Hedgehog"),
     mark_tr("Curls up in his own half of the board and waits."),
     mark_tr("Do not hurry: bring every piece into play, then open a file with a pawn.")},
    {"wolf", mark_tr("Grey Wolf"), mark_tr("Is always hungry, and grabs every pawn within reach."),
     mark_tr("While he is busy eating, bring your pieces out and go for his king.")},
    {"fox", mark_tr("Sly Fox"), mark_tr("Offers you pawns as bait, to get her pieces out first."),
     mark_tr("Take one pawn, not all. Then develop, castle and trade pieces.")},
    {"bear", mark_tr("Mighty Bear"), mark_tr("Goes straight for your king with all his weight."),
     mark_tr("Keep a defender by your king, strike back in the centre and trade queens.")},
    {"cat", mark_tr("Learned Cat"),
     mark_tr("Trades piece after piece, to lead you into an ending."),
     mark_tr("Keep your best pieces, and agree only to trades that leave you better placed.")},
    {"raven", mark_tr("Old Raven"),
     mark_tr("Takes space square by square, until your pieces have nowhere to go."),
     mark_tr("Fight for the centre from the first move, and trade pieces when you are cramped.")},
    {"firebird", mark_tr("Firebird"),
     mark_tr("Holds nothing back, and plays the best move she can find."),
     mark_tr("She has no weakness to aim at. Ask for odds, or see how long you can last.")},
});
static_assert(std::ranges::equal(character_words, all_characters, {}, &CharacterWords::id,
                                 &Character::id));

/// Throws std::out_of_range for a character that is not on the ladder.
const CharacterWords& words_about(const Character& character) {
    const auto found = std::ranges::find(character_words, character.id, &CharacterWords::id);
    return character_words.at(static_cast<std::size_t>(found - character_words.begin()));
}

}  // namespace

const char* character_name(const Language& language, const Character& character) {
    return language.tr(words_about(character).name);
}

const char* character_style(const Language& language, const Character& character) {
    return language.tr(words_about(character).style);
}

const char* character_weakness(const Language& language, const Character& character) {
    return language.tr(words_about(character).weakness);
}

std::string character_portrait(const Character& character) {
    return fmt::format("portraits/{}.svg", character.id);
}

}  // namespace ferz
