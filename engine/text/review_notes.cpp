#include "text/review_notes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "analysis/arrows.hpp"
#include "notation/letters.hpp"

namespace ferz {
namespace {

constexpr std::string_view note_start = "[%coach ";
constexpr std::string_view note_end = "[%coach end]";
constexpr std::string_view line_start = "[%coach line ";
constexpr std::string_view evaluation_start = "[%eval ";
// In the game's own comment: whose the evaluations are.
constexpr std::string_view own_evaluations = "[%coach evals]";
constexpr std::string_view kept_evaluations = "[%coach kept-evals]";
constexpr int last_move_nag = 6;

int nag_for(const Judgement& judgement) {
    constexpr std::array nags{0, 0, 6, 2, 4};
    const bool is_great =
        judgement.praise && judgement.praise->is_great() && judgement.played.score != mate_in(1);
    return is_great ? 1 : nags[static_cast<std::size_t>(judgement.verdict)];
}

void append_word(std::string& comment, std::string_view word) {
    if (!comment.empty() && !word.empty() && comment.back() != ' ') {
        comment += ' ';
    }
    comment += word;
}

// Removes the text from `start` to the end of `last`, with a space beside it, and returns it.
std::string cut_out(std::string& comment, std::size_t start, std::string_view last) {
    const std::size_t end = start == std::string::npos ? start : comment.find(last, start + 1);
    if (end == std::string::npos) {
        return {};
    }
    std::string cut = comment.substr(start, end + last.size() - start);
    comment.erase(start, cut.size() + (comment[start + cut.size()] == ' ' ? 1 : 0));
    comment.erase(comment.find_last_not_of(' ') + 1);
    return cut;
}

std::string take_earlier_note(Annotation& annotation) {
    std::string note = cut_out(annotation.comment, annotation.comment.find(note_start), note_end);
    if (!note.empty()) {
        std::erase(annotation.nags, note[note_start.size()] - '0');
    }
    return note;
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

// So that a report on many games can read their faults with no search.
std::string fault_command(const Judgement& judgement) {
    const double loss = std::floor(judgement.loss * 10) / 10;
    if (judgement.causes.empty()) {
        return fmt::format("[%fault {:.1f}]", loss);
    }
    const Cause& cause = judgement.causes.front();
    return fmt::format("[%fault {:.1f} {} {}]", loss, cause_name(cause), theme_name(cause.theme()));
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

// Follows the moves that are there already, and marks the first one that it adds.
void add_variation(GameTree& tree, NodeId node, const std::vector<Move>& moves) {
    bool is_marked = false;
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        const std::vector<NodeId>& known = tree.children(node);
        const auto same =
            std::ranges::find(known, moves[ply], [&](NodeId child) { return tree.move(child); });
        if (same != known.end()) {
            node = *same;
            continue;
        }
        node = tree.add(node, moves[ply]);
        if (!std::exchange(is_marked, true)) {
            tree.annotation(node).comment = fmt::format("{}{}]", line_start, moves.size() - ply);
        }
    }
}

// The length of the line from `node` on, or 0 if somebody has annotated it or branched from it.
int untouched_length(const GameTree& tree, NodeId node) {
    for (int length = 1; tree.annotation(node) == Annotation{} && tree.children(node).size() <= 1;
         ++length) {
        if (tree.children(node).empty()) {
            return length;
        }
        node = tree.children(node).front();
    }
    return 0;
}

// Removes the coach's line from a variation. One that the player has worked on becomes theirs.
void remove_marked_line(GameTree& tree, NodeId variation) {
    std::vector<NodeId> waiting{variation};
    while (!waiting.empty()) {
        const NodeId node = waiting.back();
        waiting.pop_back();
        std::string& comment = tree.annotation(node).comment;
        const std::string mark = cut_out(comment, comment.find(line_start), "]");
        if (!mark.empty() &&
            mark == fmt::format("{}{}]", line_start, untouched_length(tree, node))) {
            tree.remove(node);
        } else {
            waiting.insert(waiting.end(), tree.children(node).begin(), tree.children(node).end());
        }
    }
}

// The first release did not mark its variations. It put one beside each note: the line that the
// note quotes and starts with a green arrow, or else three plies.
bool is_unmarked_coach_line(const GameTree& tree, NodeId variation, const std::string& note) {
    const Move move = tree.move(variation);
    const int length = untouched_length(tree, variation);
    const std::vector<CommentMark> marks = comment_marks(note);
    const auto green = std::ranges::find(marks, CommentMark::Colour::Green, &CommentMark::colour);
    if (note.empty() || length == 0) {
        return false;
    }
    if (green == marks.end()) {
        return length <= 3 && tree.children(tree.parent(variation)).size() == 2;
    }
    const std::string last_square = square_name(tree.move(tree.line_end(variation)).destination());
    return green->from == move.from() && green->to == move.destination() &&
           (length <= 3 || note.find(last_square) != std::string::npos);
}

// Whether the game came with evaluations that are not the coach's.
bool has_foreign_evaluations(const GameTree& tree, const std::vector<NodeId>& nodes) {
    const auto has = [&](std::string_view text) {
        return std::ranges::any_of(nodes, [&](NodeId node) {
            return tree.annotation(node).comment.find(text) != std::string::npos;
        });
    };
    return has(evaluation_start) && !has(note_end);
}

}  // namespace

Annotation with_review(Annotation annotation, const Judgement& judgement, const CoachWords& words) {
    take_earlier_note(annotation);
    std::string& comment = annotation.comment;
    if (comment_evaluation(comment).empty()) {
        append_word(comment, evaluation_command(judgement));
    }
    if (!judgement.is_fault() && !judgement.praise) {
        return annotation;
    }
    const bool is_marked =
        std::ranges::any_of(annotation.nags, [](int nag) { return nag <= last_move_nag; });
    const int nag = is_marked ? 0 : nag_for(judgement);
    if (nag != 0) {
        annotation.nags.insert(annotation.nags.begin(), nag);
    }
    append_word(comment, fmt::format("{}{}]", note_start, nag));
    append_word(comment, judgement.praise ? words.purpose(judgement) : words.explain(judgement));
    if (judgement.is_fault()) {
        const std::vector<CommentMark> marks = arrows_for(judgement);
        append_word(comment, marks_command(marks, true));
        append_word(comment, marks_command(marks, false));
        append_word(comment, fault_command(judgement));
    }
    append_word(comment, note_end);
    return annotation;
}

NotesApart notes_apart(Annotation annotation) {
    std::string note = take_earlier_note(annotation);
    const auto nag = std::ranges::find_if(
        annotation.nags, [](int number) { return number > 0 && number <= last_move_nag; });
    return {std::move(note), std::move(annotation.comment),
            nag != annotation.nags.end() ? *nag : 0};
}

bool is_reviewed(const GameTree& tree) {
    const std::string& heading = tree.annotation(GameTree::root).comment;
    return heading.find(own_evaluations) != std::string::npos ||
           heading.find(kept_evaluations) != std::string::npos;
}

std::vector<Move> better_line(const Judgement& judgement) {
    if (!judgement.is_fault()) {
        return {};
    }
    const Line shown = judgement.shown_better();
    return {shown.moves().begin(), shown.moves().end()};
}

void annotate(GameTree& tree, const GameReview& review, const CoachWords& words) {
    const std::vector<NodeId> nodes = tree.path_to(tree.line_end());
    std::string& heading = tree.annotation(GameTree::root).comment;
    const bool has_unmarked_lines = !is_reviewed(tree);
    if (has_unmarked_lines && !nodes.empty()) {
        append_word(heading,
                    has_foreign_evaluations(tree, nodes) ? kept_evaluations : own_evaluations);
    }
    const bool replaces_evaluations = heading.find(own_evaluations) != std::string::npos;

    for (std::size_t index = 0; index < std::min(nodes.size(), review.moves.size()); ++index) {
        const NodeId node = nodes[index];
        Annotation annotation = tree.annotation(node);
        // The player may have made a line of the coach's the main line.
        cut_out(annotation.comment, annotation.comment.find(line_start), "]");
        const std::string note = take_earlier_note(annotation);
        if (replaces_evaluations) {
            cut_out(annotation.comment, annotation.comment.find(evaluation_start), "]");
        }
        const std::vector<NodeId> siblings = tree.children(tree.parent(node));
        for (const NodeId variation : std::span(siblings).subspan(1)) {
            if (has_unmarked_lines && is_unmarked_coach_line(tree, variation, note)) {
                tree.remove(variation);
            } else {
                remove_marked_line(tree, variation);
            }
        }
        tree.annotation(node) = with_review(std::move(annotation), review.moves[index], words);
        add_variation(tree, tree.parent(node), better_line(review.moves[index]));
    }
}

}  // namespace ferz
