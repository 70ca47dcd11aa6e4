#include "puzzles/worksheet.hpp"

#include <fmt/core.h>

#include <array>

#include "notation/annotations.hpp"
#include "puzzles/diagram.hpp"

namespace ferz {
namespace {

constexpr std::string_view worksheet_style = R"(
@page { margin: 12mm }
body { font: 11pt/1.25 sans-serif; color: #000; background: #fff; max-width: 186mm; margin: auto;
       overflow-wrap: anywhere }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 8mm }
header span { flex: none }
h1, h2 { font-size: 15pt; margin: 0 0 2mm }
figure { display: inline-block; vertical-align: top; box-sizing: border-box; width: 50%;
         margin: 0 0 3mm; padding: 0 4mm; break-inside: avoid }
figure p { margin: 0 0 1mm; font-size: 10pt }
figure .blank { width: 62mm; height: 4mm; border-bottom: 1px dotted }
svg { display: block; width: 62mm; max-width: 100%; font-size: 34px; text-anchor: middle }
.moved { fill: none; stroke: #000; stroke-width: 3; stroke-dasharray: 10 8 }
.turn { display: inline-block; width: 3mm; height: 3mm; border-radius: 50%; border: 1px solid;
        box-sizing: border-box }
.turn.black { border-width: 1.5mm }
section { break-before: page }
li { margin-bottom: 2mm; break-inside: avoid }
)";

std::string as_html_text(std::string_view text) {
    std::string html;
    for (const char letter : text) {
        const bool is_markup = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
        html += is_markup ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return html;
}

/// Writes an answer as a book does: the main line in bold, with variations in brackets.
class AnswerWriter {
public:
    AnswerWriter(const GameTree& tree, PieceLetters letters) : tree_(tree), letters_(letters) {}

    std::string from(NodeId start) {
        write_after(start, true);
        return std::move(html_);
    }

private:
    void write_after(NodeId node, bool is_main) {
        for (; !tree_.children(node).empty(); node = tree_.children(node).front()) {
            const std::vector<NodeId>& moves = tree_.children(node);
            write_move(moves.front(), is_main);
            for (const NodeId other : std::span(moves).subspan(1)) {
                html_ += '(';
                needs_number_ = true;
                write_move(other, false);
                write_after(other, false);
                html_.insert(html_.size() - 1, ")");
                needs_number_ = true;
            }
        }
    }

    void write_move(NodeId node, bool is_main) {
        constexpr std::array marks{"", "!", "?", "!!", "??", "!?", "?!"};
        const Annotation& notes = tree_.annotation(node);
        const Position& before = tree_.position(tree_.parent(node));
        write_words(notes.comment_before);
        std::string move;
        if (before.side_to_move() == White || needs_number_) {
            move = fmt::format("{}{}", before.fullmove_number(),
                               before.side_to_move() == White ? "." : "...");
        }
        move += to_san(before, tree_.move(node), letters_);
        for (const int nag : notes.nags) {
            move += nag >= 0 && nag < std::ssize(marks) ? marks[nag] : "";
        }
        html_ += is_main ? "<b>" + move + "</b> " : move + ' ';
        needs_number_ = false;
        write_words(notes.comment);
    }

    void write_words(std::string_view comment) {
        if (const std::string words = comment_words(comment); !words.empty()) {
            html_ += as_html_text(words) + ' ';
            needs_number_ = true;
        }
    }

    const GameTree& tree_;
    PieceLetters letters_;
    std::string html_;
    bool needs_number_ = true;
};

std::string figure_html(const Exercise& exercise, std::size_t index, const Language& language,
                        PieceLetters letters) {
    const bool is_white = exercise.solver() == White;
    std::string task = is_white ? language.tr_in("worksheet", "White to move.")
                                : language.tr_in("worksheet", "Black to move.");
    if (exercise.mistake) {
        task += ' ' + language.format("Find a better move than {}.",
                                      to_san(exercise.position(), exercise.mistake, letters));
    }
    return fmt::format(
        "<figure><figcaption><b>{}.</b> {}</figcaption>\n"
        "<p><span class=\"turn{}\"></span> {} {}</p>\n{}\n<p class=\"blank\"></p></figure>",
        index + 1, as_html_text(exercise.caption), is_white ? "" : " black", as_html_text(task),
        as_html_text(exercise.question()),
        diagram_svg(exercise.position(), exercise.lead_in(), index == 0));
}

}  // namespace

std::string worksheet_html(std::string_view title, std::span<const Exercise> exercises,
                           const Language& language, PieceLetters letters) {
    std::string figures;
    std::string answers;
    for (std::size_t index = 0; index < exercises.size(); ++index) {
        const Exercise& exercise = exercises[index];
        const std::string answer = AnswerWriter(exercise.tree, letters).from(exercise.start);
        figures += figure_html(exercise, index, language, letters);
        answers += fmt::format(
            "<li>{}</li>\n", answer.empty() ? language.tr("There is no legal move here.") : answer);
    }
    return fmt::format(
        "<!DOCTYPE html>\n<html lang=\"{0}\">\n<head><meta charset=\"utf-8\">"
        "<title>{1}</title><style>{2}</style></head>\n<body>\n"
        "<header><h1>{1}</h1><span>{3} ____________________</span></header>\n"
        "<main>{4}</main>\n<section><h2>{5}</h2>\n<ol>\n{6}</ol></section>\n</body>\n</html>\n",
        language_code(language.id()), as_html_text(title), worksheet_style,
        language.tr_in("worksheet", "Name:"), figures, language.tr_in("worksheet", "Answers"),
        answers);
}

}  // namespace ferz
