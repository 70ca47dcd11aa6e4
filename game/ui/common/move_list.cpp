#include "ui/common/move_list.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>

#include "notation/annotations.hpp"
#include "notation/pgn_spelling.hpp"
#include "text/review_notes.hpp"

namespace ferz {
namespace {

/// The first six NAGs judge the move: !, ?, !!, ??, !? and ?!.
constexpr std::array verdict_tones{Tone::Good,   Tone::Warning, Tone::Good,
                                   Tone::Danger, Tone::Normal,  Tone::Accent};

/// A longer list steps over the variations that are out of sight, by the heights that they had.
constexpr float most_rows_laid_out = 1000;

/// Lays the tree out from the top, and draws the part that is in sight.
class MoveListPen {
public:
    MoveListPen(Widgets& ui, const GameTree& tree, NodeId current, PieceLetters letters,
                std::uint64_t revision)
        : ui_(ui),
          tree_(tree),
          letters_(letters),
          current_(current),
          origin_(Widgets::next_place()),
          width_(ui_.width()),
          at_(origin_),
          heights_(ui.heights_for({static_cast<double>(revision), width_, ui.px(100) + ui.target(0),
                                   static_cast<double>(letters)})),
          is_long_(heights_[GameTree::root] > ui.px(22 * most_rows_laid_out)) {
        for (const NodeId node : tree.path_to(current)) {
            way_to_current_.insert(node);
        }
    }

    void write_game() {
        write_notes(tree_.annotation(GameTree::root).comment, 0);
        end_line();
        for (NodeId node = GameTree::root; !tree_.children(node).empty();) {
            const std::vector<NodeId>& choices = tree_.children(node);
            node = choices.front();
            if (const std::string& before = tree_.annotation(node).comment_before;
                !before.empty()) {
                write_notes(before, ui_.px(8));
                end_line();
            }
            write_cell(node);
            if (choices.size() > 1 || !comment_words(tree_.annotation(node).comment).empty()) {
                end_line();
                write_notes(tree_.annotation(node).comment, ui_.px(8));
                write_variations(choices, 1);
                end_line();
            } else if (tree_.position(node).side_to_move() == White) {
                end_line();
            }
        }
        end_line();
        heights_[GameTree::root] = at_.y - origin_.y;
        Widgets::place_next_at(origin_);
        ui_.space(width_, at_.y - origin_.y);
    }

    std::optional<MovePress> pressed() const { return pressed_; }
    /// From the top of the list to the middle of the current move.
    float current_offset() const { return current_offset_; }

private:
    void end_line() {
        at_ = {origin_.x, at_.y + line_height_};
        line_height_ = 0;
    }

    std::pair<std::string, Tone> label_of(NodeId node) const {
        std::string label = to_san(tree_.position(tree_.parent(node)), tree_.move(node), letters_);
        Tone tone = Tone::Normal;
        for (const int nag : tree_.annotation(node).nags) {
            const bool is_verdict = nag >= 1 && nag <= std::ssize(verdict_tones);
            label += is_verdict || glyph_of(nag).empty() ? "" : " ";
            label += glyph_of(nag);
            tone = is_verdict ? verdict_tones.at(nag - 1) : tone;
        }
        // In a reviewed game the colours are the coach's alone.
        const bool is_foreign = tone != Tone::Normal && is_reviewed(tree_) &&
                                notes_apart(tree_.annotation(node)).others_nag != 0;
        return {label, is_foreign ? Tone::Normal : tone};
    }

    void write_move(NodeId node, Rect box, const std::string& prefix, Font font, float padding) {
        if (node == current_) {
            current_offset_ = box.centre().y - origin_.y;
        }
        if (!ui_.is_in_sight(box)) {
            return;
        }
        const auto [label, tone] = label_of(node);
        const Position& before = tree_.position(tree_.parent(node));
        const std::string name = fmt::format("{}{}{}", before.fullmove_number(),
                                             before.side_to_move() == White ? "." : "...", label);
        const Widgets::Hit hit = ui_.hit_word({Role::Move, name, node == current_}, box);
        if (hit.pressed || hit.right_pressed) {
            pressed_ = {node, hit.right_pressed};
        }
        const Palette& palette = ui_.palette();
        if (node == current_ || hit.hovered) {
            ui_.draw_box(box, node == current_ ? palette.line : palette.control, 6);
        }
        font = node == current_ && font == Font::Body ? Font::Bold : font;
        ui_.draw_text({box.x + padding, box.centre().y - ui_.measure(label, font).y / 2},
                      prefix + label, font, ui_.color(tone));
    }

    void write_cell(NodeId node) {
        const Position& before = tree_.position(tree_.parent(node));
        const float number_width = ui_.px(before.fullmove_number() < 1000 ? 44 : 60);
        const float cell_width = std::floor(std::min((width_ - number_width) / 2, ui_.px(170)));
        const Rect number{origin_.x, at_.y, number_width, ui_.target(30)};
        if (line_height_ == 0 && ui_.is_in_sight(number)) {
            ui_.draw_centred(number, std::to_string(before.fullmove_number()), Font::Small,
                             ui_.palette().muted);
            if (before.side_to_move() == Black) {
                ui_.draw_text({number.right() + ui_.px(10), number.centre().y - ui_.px(10)}, "…",
                              Font::Body, ui_.palette().muted);
            }
        }
        line_height_ = number.height;
        const float x = number.right() + (before.side_to_move() == Black ? cell_width : 0);
        write_move(node, {x, at_.y, cell_width, number.height}, "", Font::Body, ui_.px(10));
    }

    /// Room for a piece of running text, on a new line if need be.
    Rect flow(float width, float indent) {
        if (line_height_ > 0 && at_.x + width > origin_.x + width_) {
            end_line();
        }
        at_.x = std::max(at_.x, origin_.x + indent);
        line_height_ = ui_.px(ui_.is_compact() ? 28 : 22);
        at_.x += width;
        return {at_.x - width, at_.y, width, line_height_};
    }

    /// Those of the main line, which are what a study is read for.
    void write_notes(const std::string& comment, float indent) {
        const NotesApart notes =
            notes_apart({.comment = comment, .nags = {}, .clock = {}, .comment_before = {}});
        write_words(notes.others, indent, Tone::Normal);
        if (!notes.coach.empty()) {
            end_line();
            write_words(ui_.language().tr("Coach:"), indent, Tone::Accent);
            write_words(notes.coach, indent, Tone::Normal);
        }
    }

    void write_words(const std::string& comment, float indent, Tone tone = Tone::Muted) {
        if (comment.empty()) {
            return;
        }
        const std::string words = with_moves_in(letters_, comment_words(comment));
        ui_.record_text(words, {at_.x, at_.y, width_, 0});
        for (std::size_t start = 0; start < words.size();) {
            const std::size_t end = std::min(words.find_first_of(" \n", start), words.size());
            const std::string word = ui_.shortened(
                std::string_view(words).substr(start, end - start), Font::Small, width_ - indent);
            const Rect box = flow(ui_.measure(word, Font::Small).x + ui_.px(4), indent);
            if (ui_.is_in_sight(box)) {
                ui_.draw_text({box.x + ui_.px(3), box.centre().y - ui_.px(9)}, word, Font::Small,
                              ui_.color(tone));
            }
            start = end + 1;
            if (start < words.size() && words[end] == '\n') {
                end_line();
                at_.y += ui_.px(8);
                start = words.find_first_not_of('\n', start);
            }
        }
    }

    void write_variations(const std::vector<NodeId>& choices, int depth) {
        for (std::size_t index = 1; index < choices.size(); ++index) {
            end_line();
            const float top = at_.y;
            const NodeId first = choices[index];
            if (is_long_ && !way_to_current_.contains(first) &&
                !Widgets::is_on_screen({origin_.x, top, width_, heights_[first]})) {
                at_.y += heights_[first];
                continue;
            }
            const float indent = ui_.px(6 + 12 * static_cast<float>(std::min(depth, 6)));
            write_variation(first, depth, indent);
            end_line();
            heights_[first] = at_.y - top;
            ui_.draw_box({origin_.x + indent - ui_.px(6), top + ui_.px(3), ui_.px(2),
                          at_.y - top - ui_.px(6)},
                         ui_.palette().line, 0);
        }
    }

    void write_variation(NodeId first, int depth, float indent) {
        write_words(tree_.annotation(first).comment_before, indent);
        for (NodeId node = first;; node = tree_.children(node).front()) {
            const Position& before = tree_.position(tree_.parent(node));
            const bool white = before.side_to_move() == White;
            const std::string number =
                white || node == first || line_height_ == 0
                    ? std::to_string(before.fullmove_number()) + (white ? ". " : "… ")
                    : "";
            const float width = ui_.measure(number + label_of(node).first, Font::Small).x;
            write_move(node, flow(width + ui_.px(6), indent), number, Font::Small, ui_.px(3));
            write_words(tree_.annotation(node).comment, indent);
            if (node != first) {
                write_variations(tree_.children(tree_.parent(node)), depth + 1);
            }
            if (tree_.children(node).empty()) {
                return;
            }
        }
    }

    Widgets& ui_;
    const GameTree& tree_;
    PieceLetters letters_;
    NodeId current_;
    Point origin_;
    float width_;
    Point at_;
    /// Of each variation by its first move, and of the whole by the root.
    std::unordered_map<NodeId, float>& heights_;
    bool is_long_;
    std::unordered_set<NodeId> way_to_current_;
    /// Zero while the line is empty.
    float line_height_ = 0;
    float current_offset_ = 0;
    std::optional<MovePress> pressed_;
};

}  // namespace

std::optional<MovePress> draw_move_list(Widgets& ui, const GameTree& tree, NodeId current,
                                        PieceLetters letters, std::uint64_t revision) {
    std::optional<MovePress> pressed;
    if (tree.children(GameTree::root).empty() && tree.annotation(GameTree::root).comment.empty()) {
        return pressed;
    }
    ui.scroll("moves", std::min(0.0F, Widgets::height_left() - ui.px(90)), [&] {
        MoveListPen pen(ui, tree, current, letters, revision);
        pen.write_game();
        pressed = pen.pressed();
        Widgets::follow(static_cast<int>(pressed ? pressed->node : current), pen.current_offset());
    });
    return pressed;
}

}  // namespace ferz
