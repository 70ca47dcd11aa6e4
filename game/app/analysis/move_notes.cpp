#include "app/analysis/move_notes.hpp"

#include <algorithm>
#include <array>

#include "notation/code_points.hpp"
#include "notation/fen.hpp"
#include "notation/pgn_writer.hpp"

namespace ferz {
namespace {

/// Each save goes to the disk, so it waits for a pause in the typing.
constexpr Millis typing_pause{700};

std::string joined_paragraphs(const std::vector<std::string>& paragraphs) {
    std::string words;
    for (const std::string& paragraph : paragraphs) {
        words.append(paragraph).append("\n\n");
    }
    return tidy_comment(words);
}

/// On one line, as its field shows it.
std::string introduction_of(const Annotation& notes) {
    return single_spaced(own_words(notes.comment_before));
}

/// Bare moves, which suit a message as well as a chess program.
std::string line_text(const GameTree& tree, NodeId end) {
    const std::string pgn = to_pgn({{}, line_up_to(tree, end)});
    const std::size_t start = pgn.find("\n\n") + 2;
    const std::string moves = pgn.substr(start, pgn.rfind('*') - 1 - start);
    const Position& first = tree.position(GameTree::root);
    return first == Position::start() ? moves
                                      : fmt::format("[FEN \"{}\"]\n\n{}", to_fen(first), moves);
}

}  // namespace

void MoveNotes::open() {
    if (!can_open()) {
        return;
    }
    game_.send(command::SetMode{GameMode::Analysis});
    services_.navigator.show(Tab::Play);
    is_open_ = true;
}

void MoveNotes::open_at(NodeId node) {
    if (can_open()) {
        game_.send(command::Browse{node});
        open();
    }
}

void MoveNotes::open_to_type() {
    open();
    caret_for_ = paragraphs.size() - 1;
}

void MoveNotes::close() {
    save_comment();
    load_comment();
    is_open_ = false;
}

std::string MoveNotes::subject() const {
    const GameTree& tree = game_.live().tree();
    const NodeId node = game_.live().cursor();
    return is_at_move() ? services_.coach_words().moves(tree.position(tree.parent(node)),
                                                        std::array{tree.move(node)})
                        : services_.language().tr("Before the first move");
}

void MoveNotes::note_typing() {
    services_.notices.drop_passing();  // As in `amend`.
    save_at_ = services_.pulse.now() + typing_pause;
    services_.pulse.wake_at(*save_at_);
}

void MoveNotes::add_paragraph() {
    caret_for_ = paragraphs.size();
    paragraphs.emplace_back();
}

bool MoveNotes::take_caret(std::size_t paragraph) {
    return caret_for_ == paragraph && std::exchange(caret_for_, std::nullopt);
}

void MoveNotes::save_comment() {
    if (!std::exchange(save_at_, std::nullopt)) {
        return;
    }
    const Annotation saved = game_.live().tree().annotation(node_);
    if (const std::string words = joined_paragraphs(paragraphs);
        words != own_words(saved.comment)) {
        save_words(words, false);
    }
    if (introduction && single_spaced(*introduction) != introduction_of(saved)) {
        save_words(*introduction, true);
    }
}

void MoveNotes::save_words(const std::string& words, bool is_before) {
    is_saving_ = true;
    game_.send(command::Amend{edit::SetComment{node_, words, is_before},
                              std::exchange(is_same_typing_, true)});
    is_saving_ = false;
}

bool MoveNotes::has_mark(int nag) const {
    return std::ranges::count(game_.live().tree().annotation(game_.live().cursor()).nags, nag) > 0;
}

void MoveNotes::toggle_mark(int nag) {
    amend(edit::ToggleNag{game_.live().cursor(), nag});
}

void MoveNotes::draw(const Mark& mark) {
    amend(edit::ToggleDrawing{game_.live().cursor(),
                              {static_cast<CommentMark::Colour>(mark.color), mark.from, mark.to}});
}

void MoveNotes::promote() {
    amend(edit::PromoteVariation{game_.live().cursor()});
}

void MoveNotes::delete_from_here() {
    const Language& language = services_.language();
    const std::string said = language.format("Deleted from {} on.", subject());
    amend(edit::DeleteFrom{game_.live().cursor()});
    services_.notices.post({.text = said,
                            .action_label = language.tr_in("edit", "Undo"),
                            .action = [this] { undo(); }});
}

void MoveNotes::copy_line() {
    const GameTree& tree = game_.live().tree();
    services_.copy(line_text(tree, tree.line_end(game_.live().cursor())),
                   services_.language().tr("The line is copied."));
}

void MoveNotes::undo() {
    save_comment();
    game_.send(command::Undo{});
}

void MoveNotes::redo() {
    save_comment();
    game_.send(command::Redo{});
}

bool MoveNotes::has_alternatives() const {
    const GameTree& tree = game_.live().tree();
    return is_at_move() && tree.children(tree.parent(game_.live().cursor())).size() > 1;
}

void MoveNotes::show_alternative(int step) {
    const GameTree& tree = game_.live().tree();
    const std::vector<NodeId>& choices = tree.children(tree.parent(game_.live().cursor()));
    const auto place = std::ranges::find(choices, game_.live().cursor()) - choices.begin();
    game_.send(
        command::Browse{choices[(place + std::ssize(choices) + step) % std::ssize(choices)]});
}

void MoveNotes::on_event(const GameEvent& event) {
    if (is_saving_) {
        return;
    }
    if (event.kind == GameEvent::Kind::Started) {
        is_open_ = false;
        save_at_.reset();
    }
    save_comment();
    load_comment();
}

void MoveNotes::update() {
    if (save_at_ && (services_.pulse.now() >= *save_at_ || !services_.navigator.shows(Tab::Play))) {
        save_comment();
    } else if (save_at_) {
        services_.pulse.wake_at(*save_at_);
    }
}

void MoveNotes::amend(GameEdit edit) {
    save_comment();
    services_.notices.drop_passing();  // Its Undo would now take back something else.
    game_.send(command::SetMode{GameMode::Analysis});
    game_.send(command::Amend{std::move(edit)});
}

void MoveNotes::load_comment() {
    node_ = game_.live().cursor();
    is_same_typing_ = false;
    caret_for_.reset();
    const GameTree& tree = game_.live().tree();
    introduction = introduction_of(tree.annotation(node_));
    if (introduction->empty() && variation_start(tree, node_) != node_) {
        introduction.reset();
    }
    paragraphs.clear();
    const std::string words = own_words(game_.live().tree().annotation(node_).comment);
    for (std::size_t start = 0; start <= words.size();) {
        const std::size_t end = std::min(words.find("\n\n", start), words.size());
        paragraphs.push_back(words.substr(start, end - start));
        start = end + 2;
    }
}

}  // namespace ferz
