#include "opponent/style.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "opponent/levels.hpp"

namespace ferz {
namespace {

struct Anchor {
    int rating;
    Style style;
};

// The rows from 1100 to 1900 are fitted to people's games, and the others set by matches.
// docs/opponent.md tells how.
// clang-format off
constexpr auto anchors = std::to_array<Anchor>({
    //                     blindness habit depth  care      nodes
    {lowest_rating,        {0.58,    0.65,  1.0,  0.00,    20'000}},
    {400,                  {0.34,    0.80,  1.0,  0.00,    20'000}},
    {600,                  {0.15,    0.88,  1.5,  0.08,    20'000}},
    {800,                  {0.04,    0.88,  2.0,  0.15,    30'000}},
    {1000,                 {0.00,    0.88,  2.5,  0.18,    40'000}},
    {1100,                 {0.00,    0.90,  3.0,  0.20,    40'000}},
    {1500,                 {0.00,    0.90,  4.0,  0.32,    50'000}},
    {1900,                 {0.00,    0.90,  5.5,  0.78,    60'000}},
    {2200,                 {0.00,    0.95,  7.0,  1.80,   100'000}},
    {2500,                 {0.00,    1.00,  9.0,  4.00,   300'000}},
    {full_strength_rating, {0.00,    1.00, 14.0, 20.00, 1'000'000}},
});
// clang-format on

}  // namespace

Style style_for(int rating) {
    const int clamped = clamp_rating(rating);
    const auto* const above =
        std::find_if(anchors.begin() + 1, anchors.end() - 1,
                     [clamped](const Anchor& anchor) { return anchor.rating >= clamped; });
    const Anchor& below = *(above - 1);
    const double share =
        static_cast<double>(clamped - below.rating) / (above->rating - below.rating);
    const auto blend = [&](double Style::*trait) {
        return std::lerp(below.style.*trait, above->style.*trait, share);
    };
    return {blend(&Style::blindness), blend(&Style::habit), blend(&Style::depth),
            blend(&Style::care), blend(&Style::nodes)};
}

}  // namespace ferz
