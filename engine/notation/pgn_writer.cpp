#include "notation/pgn_writer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "notation/annotations.hpp"
#include "notation/code_points.hpp"
#include "notation/fen.hpp"
#include "notation/pgn_limits.hpp"
#include "notation/san.hpp"

namespace ferz {
namespace {

constexpr std::size_t line_width = 79;

struct RosterTag {
    std::string_view name;
    std::string_view unknown;
};

constexpr std::array<RosterTag, 6> roster{{{"Event", "?"},
                                           {"Site", "?"},
                                           {"Date", "????.??.??"},
                                           {"Round", "?"},
                                           {"White", "?"},
                                           {"Black", "?"}}};

std::string_view result_of(const Tags& tags) {
    const std::string_view result = tags.get("Result");
    return result == "1-0" || result == "0-1" || result == "1/2-1/2" ? result : "*";
}

void write_tag(std::string& pgn, std::string_view name, std::string_view value) {
    pgn.append("[").append(name).append(" \"");
    // A value is cut rather than make a file that could not be read back.
    const std::size_t end = pgn.size() + pgn_limits::tag_bytes - name.size() - 5;
    while (!value.empty()) {
        const CodePoint c = first_code_point(value);
        const bool escaped = c.code == '"' || c.code == '\\';
        if (pgn.size() + c.size + (escaped ? 1 : 0) > end) {
            break;
        }
        if (escaped) {
            pgn += '\\';
        }
        append_code_point(pgn, c.code < ' ' ? ' ' : c.code);
        value.remove_prefix(c.size);
    }
    pgn += "\"]\n";
}

bool is_written_apart(std::string_view name) {
    return name == "Result" || name == "FEN" || name == "SetUp" ||
           std::any_of(roster.begin(), roster.end(),
                       [&](const RosterTag& tag) { return tag.name == name; });
}

void write_tags(std::string& pgn, const PgnGame& game) {
    for (const RosterTag& tag : roster) {
        write_tag(pgn, tag.name, game.tags.has(tag.name) ? game.tags.get(tag.name) : tag.unknown);
    }
    write_tag(pgn, "Result", result_of(game.tags));
    const Position& start = game.tree.position(GameTree::root);
    const bool chess960 = start.variant() == Variant::Chess960;
    for (const Tag& tag : game.tags) {
        if (!is_written_apart(tag.name) && !(chess960 && tag.name == "Variant")) {
            write_tag(pgn, tag.name, tag.value);
        }
    }
    if (chess960) {
        write_tag(pgn, "Variant", "Chess960");
    }
    static const Position standard_start = Position::start();
    if (start != standard_start || game.tags.has("FEN")) {
        write_tag(pgn, "SetUp", "1");
        write_tag(pgn, "FEN", to_fen(start));
    }
    pgn += '\n';
}

/// Where a comment may next be broken: not inside a command, nor before what would look like a tag
/// or an escape at the start of a line.
std::size_t next_break(std::string_view comment) {
    const std::size_t command_end = comment.starts_with("[%") ? comment.find(']') : 0;
    std::size_t space = comment.find(' ', command_end < line_width - 2 ? command_end : 0);
    while (space != std::string_view::npos) {
        const std::string_view next = comment.substr(space + 1);
        if (!next.starts_with('%') && (!next.starts_with('[') || next.starts_with("[%"))) {
            return space;
        }
        space = comment.find(' ', space + 1);
    }
    return comment.size();
}

class MovetextWriter {
public:
    MovetextWriter(std::string& pgn, const GameTree& tree)
        : pgn_(pgn), tree_(tree), line_start_(pgn.size()) {}

    /// Walks the tree with a stack of its own, so that depth costs no recursion.
    void write(std::string_view result) {
        write_annotation(tree_.annotation(GameTree::root));
        std::vector<Fork> forks{{GameTree::root, 0}};
        while (!forks.empty()) {
            Fork& fork = forks.back();
            const std::vector<NodeId>& children = tree_.children(fork.node);
            if (children.empty()) {
                forks.pop_back();
                close_variation(!forks.empty());
            } else if (fork.written == children.size()) {
                fork = {children.front(), 0};
            } else if (const NodeId child = children[fork.written++]; child == children.front()) {
                write_move(child);
            } else {
                opening_ = needs_number_ = true;
                write_move(child);
                forks.push_back({child, 0});
            }
        }
        put(result);
        pgn_ += "\n\n";
    }

private:
    struct Fork {
        NodeId node;
        std::size_t written;
    };

    void write_move(NodeId node) {
        const Annotation& annotation = tree_.annotation(node);
        if (!annotation.comment_before.empty()) {
            const bool is_by_bracket = opening_ || pgn_.ends_with(')');
            write_comment(is_by_bracket ? annotation.comment_before
                                        : std::string(introduction_command) + ' ' +
                                              annotation.comment_before);
        }
        const Position& before = tree_.position(tree_.parent(node));
        const bool white = before.side_to_move() == White;
        const std::size_t start = begin_token();
        if (white || needs_number_) {
            pgn_ += std::to_string(before.fullmove_number());
            pgn_ += white ? ". " : "... ";
        }
        append_san(pgn_, before, tree_.move(node), tree_.position(node));
        end_token(start);
        needs_number_ = false;
        write_annotation(annotation);
    }

    void write_annotation(const Annotation& annotation) {
        for (const int nag : annotation.nags) {
            put(std::string("$").append(std::to_string(nag)));
        }
        if (annotation.clock) {
            write_comment(clock_command(*annotation.clock) + ' ' + annotation.comment);
        } else if (!annotation.comment.empty()) {
            write_comment(annotation.comment);
        }
    }

    void write_comment(std::string_view comment) {
        const std::string text = tidy_comment(comment);
        if (text.empty()) {
            return;
        }
        needs_number_ = true;
        // Braces have no escape, but a comment to the end of the line may hold one.
        const bool braced = text.find('}') == std::string::npos;
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t end = std::min(text.find('\n', start), text.size());
            const std::string_view paragraph = std::string_view(text).substr(start, end - start);
            if (start > 0) {
                pgn_ += braced ? '\n' : ';';
                end_line();
            }
            if (braced) {
                write_wrapped(start == 0, paragraph, end == text.size());
            } else {
                put(std::string(";").append(paragraph));
                end_line();
            }
            start = end + 2;
        }
    }

    void write_wrapped(bool first, std::string_view paragraph, bool last) {
        // At the very start of a line these would look like a tag or an escape.
        const bool indented = paragraph[0] == '[' || paragraph[0] == '%';
        std::string piece = first ? "{" : std::string(indented ? 1 : 0, ' ');
        for (std::string_view rest = paragraph; !rest.empty(); piece.clear()) {
            const std::size_t size = next_break(rest);
            piece += rest.substr(0, size);
            rest.remove_prefix(std::min(size + 1, rest.size()));
            put(rest.empty()&& last ? piece += '}' : piece);
        }
    }

    void close_variation(bool is_variation) {
        if (!is_variation) {
            return;
        }
        if (pgn_.size() - line_start_ >= line_width) {
            end_line();
        }
        pgn_ += ')';
        needs_number_ = true;
    }

    void put(std::string_view token) {
        const std::size_t start = begin_token();
        pgn_ += token;
        end_token(start);
    }

    std::size_t begin_token() {
        const std::size_t start = pgn_.size();
        if (start > line_start_) {
            pgn_ += ' ';
        }
        if (std::exchange(opening_, false)) {
            pgn_ += '(';
        }
        return start;
    }

    /// The space before a token that does not fit becomes a line end.
    void end_token(std::size_t start) {
        if (start > line_start_ && pgn_.size() - line_start_ > line_width) {
            pgn_[start] = '\n';
            line_start_ = start + 1;
        }
    }

    void end_line() {
        pgn_ += '\n';
        line_start_ = pgn_.size();
    }

    std::string& pgn_;
    const GameTree& tree_;
    std::size_t line_start_;
    bool needs_number_ = true;
    bool opening_ = false;
};

}  // namespace

std::string to_pgn(const PgnGame& game) {
    std::string pgn;
    pgn.reserve(2048);
    write_tags(pgn, game);
    MovetextWriter(pgn, game.tree).write(result_of(game.tags));
    return pgn;
}

}  // namespace ferz
