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

// The rows from 900 to 1900 are fitted to people's games, and the others set by matches.
// docs/making/opponent.md tells how.
// clang-format off
constexpr auto anchors = std::to_array<Anchor>({
    //                     blindness habit depth  care      nodes
    {lowest_rating,        {0.58,    0.65,  1.0,  0.00,     5'000}},
    {400,                  {0.34,    0.78,  1.0,  0.00,     5'000}},
    {600,                  {0.16,    0.85,  1.0,  0.05,     5'000}},
    {800,                  {0.03,    0.90,  1.5,  0.06,     5'000}},
    {900,                  {0.00,    0.92,  1.8,  0.07,     5'000}},
    {1100,                 {0.00,    0.95,  2.0,  0.10,     5'000}},
    {1500,                 {0.00,    1.00,  3.0,  0.18,    10'000}},
    {1900,                 {0.00,    1.22,  4.0,  0.36,    20'000}},
    {2200,                 {0.00,    1.50,  6.0,  2.00,    50'000}},
    {2500,                 {0.00,    1.50,  8.0,  5.00,   250'000}},
    {full_strength_rating, {0.00,    1.50, 16.0, 25.00, 1'500'000}},
});
// clang-format on

}  // namespace

Style style_for(int rating) {
    const int clamped = clamp_rating(rating);
    const auto above =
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
