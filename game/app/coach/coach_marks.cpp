#include "app/coach/coach_marks.hpp"

#include <algorithm>

#include "text/number_text.hpp"

namespace ferz {

void add_coach_marks(BoardScene& scene, const std::vector<CommentMark>& marks) {
    for (const CommentMark& source : marks) {
        const Mark mark = arrow_mark(source.from, source.to, static_cast<MarkColor>(source.colour));
        if (std::find(scene.marks.begin(), scene.marks.end(), mark) == scene.marks.end()) {
            scene.marks.push_back(mark);
        }
    }
}

EvaluationBar evaluation_of(const Language& language, Score white_score) {
    const double mated_share = white_score > 0 ? 1 : 0;
    const double share = is_mate(white_score) ? mated_share : winning_chances(white_score) / 100;
    return {static_cast<float>(share), score_text(language, white_score)};
}

Tone tone_of(Verdict verdict) {
    constexpr std::array tones{Tone::Good, Tone::Normal, Tone::Accent, Tone::Warning, Tone::Danger};
    return tones[static_cast<std::size_t>(verdict)];
}

}  // namespace ferz
