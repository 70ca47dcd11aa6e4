#include "text/level_text.hpp"

#include <array>

#include "opponent/levels.hpp"

namespace ferz {
namespace {

struct LevelWords {
    const char* name;
    const char* description;
};

constexpr auto level_words = std::to_array<LevelWords>({
    {mark_tr("First game"),
     mark_tr("Knows how the pieces move, leaves them hanging and rarely notices yours.")},
    {mark_tr("First steps"),
     mark_tr("Likes to capture, and seldom asks what you will do in reply.")},
    {mark_tr("Beginner"),
     mark_tr("Sees most simple captures, but gives away a piece or two in every game.")},
    {mark_tr("Learner"),
     mark_tr("Brings the pieces out and makes threats, but often misses yours.")},
    {mark_tr("Casual player"),
     mark_tr("Usually keeps the pieces safe, yet falls for forks and pins.")},
    {mark_tr("Keen amateur"), mark_tr("Knows the opening principles and spots simple tactics.")},
    {mark_tr("Club player"),
     mark_tr("Punishes a loose piece, but loses the thread in a sharp position.")},
    {mark_tr("Strong club player"),
     mark_tr("Plays with a plan and sees most two-move combinations.")},
    {mark_tr("Tournament player"), mark_tr("Rarely blunders, so you will have to outplay it.")},
    {mark_tr("Expert"), mark_tr("Calculates well and turns a small advantage into a win.")},
    {mark_tr("Candidate master"),
     mark_tr("Is at home in every phase of the game and forgives very little.")},
    {mark_tr("Master"), mark_tr("Sees deep combinations and errs only slightly.")},
    {mark_tr("Full strength"), mark_tr("Holds nothing back and plays the best move it can find.")},
});
static_assert(level_words.size() == level_ratings.size());

}  // namespace

const char* level_name(const Language& language, int rating) {
    return language.tr(level_words[nearest_level(rating)].name);
}

const char* level_description(const Language& language, int rating) {
    return language.tr(level_words[nearest_level(rating)].description);
}

}  // namespace ferz
