#include "text/review_notes.hpp"

#include <algorithm>

#include "analysis/arrows.hpp"
#include "notation/letters.hpp"

namespace ferz {
namespace {

constexpr std::string_view note_start = "[%coach ";
constexpr std::string_view note_end = "[%coach end]";
constexpr int last_move_nag = 6;

int nag_for(Verdict verdict) {
    constexpr std::array nags{0, 0, 6, 2, 4};
    return nags[static_cast<std::size_t>(verdict)];
}

void append_word(std::string& comment, std::string_view word) {
    if (!comment.empty() && !word.empty() && comment.back() != ' ') {
        comment += ' ';
    }
    comment += word;
}

void remove_earlier_note(Annotation& annotation) {
    std::string& comment = annotation.comment;
    const std::size_t start = comment.find(note_start);
    const std::size_t end = comment.find(note_end, start + 1);
    if (start == std::string::npos || end == std::string::npos) {
        return;
    }
    std::erase(annotation.nags, comment[start + note_start.size()] - '0');
    comment.erase(start, end + note_end.size() - start);
    comment.erase(comment.find_last_not_of(' ') + 1);
}

std::string evaluation_command(const Judgement& judgement) {
    const int sign = judgement.mover() == White ? -1 : 1;
    const Score score = score_after_move(judgement.played.score);
    if (!is_mate(score)) {
        return fmt::format("[%eval {:.2f}]", sign * standard_centipawns(score) / 100.0);
    }
    const int moves = moves_to_mate(score);
    return moves == 0 ? "" : fmt::format("[%eval #{}]", sign * moves);
}

std::string marks_command(const std::vector<CommentMark>& marks, bool arrows) {
    std::string list;
    for (const CommentMark& mark : marks) {
        if ((mark.from != mark.to) == arrows) {
            list += fmt::format("{}{}{}{}", list.empty() ? "" : ",",
                                "GRBY"[static_cast<int>(mark.colour)], square_name(mark.from),
                                arrows ? square_name(mark.to) : "");
        }
    }
    return list.empty() ? list : fmt::format("[%{} {}]", arrows ? "cal" : "csl", list);
}

void add_variation(GameTree& tree, NodeId node, const std::vector<Move>& moves) {
    for (const Move move : moves) {
        const std::vector<NodeId>& known = tree.children(node);
        const auto same = std::find_if(known.begin(), known.end(),
                                       [&](NodeId child) { return tree.move(child) == move; });
        node = same != known.end() ? *same : tree.add(node, move);
    }
}

}  // namespace

Annotation with_review(Annotation annotation, const Judgement& judgement, const CoachWords& words) {
    remove_earlier_note(annotation);
    std::string& comment = annotation.comment;
    if (comment_evaluation(comment).empty()) {
        append_word(comment, evaluation_command(judgement));
    }
    if (!judgement.is_fault()) {
        return annotation;
    }
    const bool is_marked = std::any_of(annotation.nags.begin(), annotation.nags.end(),
                                       [](int nag) { return nag <= last_move_nag; });
    const int nag = is_marked ? 0 : nag_for(judgement.verdict);
    if (nag != 0) {
        annotation.nags.insert(annotation.nags.begin(), nag);
    }
    const std::vector<CommentMark> marks = arrows_for(judgement);
    append_word(comment, fmt::format("{}{}]", note_start, nag));
    append_word(comment, words.explain(judgement));
    append_word(comment, marks_command(marks, true));
    append_word(comment, marks_command(marks, false));
    append_word(comment, note_end);
    return annotation;
}

std::vector<Move> better_line(const Judgement& judgement) {
    if (!judgement.is_fault()) {
        return {};
    }
    const bool was_missed = !judgement.causes.empty() && judgement.causes.front().missed;
    const int plies = was_missed ? judgement.causes.front().tactic.length : 3;
    const std::vector<Move>& best = judgement.best.moves;
    return {best.begin(), best.begin() + std::min(plies, static_cast<int>(best.size()))};
}

void annotate(GameTree& tree, const GameReview& review, const CoachWords& words) {
    NodeId parent = GameTree::root;
    for (const Judgement& judgement : review.moves) {
        const NodeId node = tree.children(parent).front();
        tree.annotation(node) = with_review(tree.annotation(node), judgement, words);
        add_variation(tree, parent, better_line(judgement));
        parent = node;
    }
}

}  // namespace ferz
