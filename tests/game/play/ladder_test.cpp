#include "play/ladder.hpp"

#include "support/catch.hpp"

namespace ferz {
namespace {

constexpr Character ladder_hare = *character_with_id("hare");

Ladder ladder_after(const Character& character, const std::vector<PlayerResult>& results) {
    Ladder ladder;
    for (const PlayerResult result : results) {
        ladder.add({ladder.games().size() + 1, std::string(character.id), result});
    }
    return ladder;
}

std::string_view advised_after(const Character& character,
                               const std::vector<PlayerResult>& results) {
    return ladder_after(character, results)
        .advice_after(character, results.back())
        .value_or(Character{"nobody"})
        .id;
}

TEST_CASE("A win leads to the next character, and three losses in a row to an easier one") {
    using enum PlayerResult;
    CHECK(advised_after(ladder_hare, {Loss, Win}) == "rooster");
    CHECK(advised_after(ladder_hare, {Draw}) == "nobody");
    CHECK(advised_after(ladder_hare, {Loss, Loss}) == "nobody");
    CHECK(advised_after(ladder_hare, {Win, Loss, Loss, Loss}) == "frog");
    CHECK(advised_after(ladder_hare, {Loss, Loss, Draw, Loss}) == "nobody");
}

TEST_CASE("The ladder has nobody above its top or below its foot") {
    using enum PlayerResult;
    CHECK(advised_after(all_characters.back(), {Win}) == "nobody");
    CHECK(advised_after(all_characters.front(), {Loss, Loss, Loss}) == "nobody");
}

TEST_CASE("A win with help is marked as such, until one is won without") {
    Ladder ladder;
    ladder.add({1, "hare", PlayerResult::Win, true});
    CHECK(ladder.standing(ladder_hare).trophy == Trophy::WithHelp);
    ladder.add({2, "hare", PlayerResult::Win, false});
    ladder.add({3, "hare", PlayerResult::Win, true});
    ladder.add({4, "fox", PlayerResult::Loss, false});
    CHECK(ladder.standing(ladder_hare).trophy == Trophy::Unaided);
    CHECK(ladder.beaten_count() == 1);
}

TEST_CASE("A game that ends twice counts once, with its better result") {
    Ladder ladder;
    ladder.add({1, "hare", PlayerResult::Loss, false});
    ladder.add({1, "hare", PlayerResult::Win, true});
    ladder.add({1, "hare", PlayerResult::Loss, true});
    CHECK(ladder.games() == std::vector<LadderGame>{{1, "hare", PlayerResult::Win, true}});
}

TEST_CASE("A rating is met by a character who is no stronger") {
    CHECK(character_for(100).id == "mouse");
    CHECK(character_for(1400).id == "wolf");
    CHECK(character_for(1590).id == "wolf");
    CHECK(character_for(2700).id == "raven");
}

}  // namespace
}  // namespace ferz
