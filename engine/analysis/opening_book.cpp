#include "analysis/opening_book.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "assets/assets.hpp"
#include "notation/san.hpp"

namespace ferz {
namespace {

constexpr std::string_view book_blanks = " \t\r";

std::string_view without_blanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(book_blanks), text.size()));
    return text.substr(0, text.find_last_not_of(book_blanks) + 1);
}

/// Removes and returns what comes before the first of `separators`.
std::string_view cut_at(std::string_view& text, std::string_view separators) {
    const std::string_view head = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(head.size() + 1, text.size()));
    return head;
}

bool is_eco_code(std::string_view code) {
    return code.size() == 3 && code[0] >= 'A' && code[0] <= 'E' &&
           code.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

BookMark mark_of(std::string_view word) {
    if (word.ends_with("?!")) {
        return BookMark::Dubious;
    }
    return word.ends_with('?') ? BookMark::Bad : BookMark::Sound;
}

std::string move_number_of(const Position& position) {
    return std::to_string(position.fullmove_number()) +
           (position.side_to_move() == White ? "." : "...");
}

}  // namespace

class OpeningBook::Reader {
public:
    /// An error is its cause.
    using Result = tl::expected<void, std::string>;

    explicit Reader(OpeningBook& book) : book_(book) {}

    Result read(std::string_view line) {
        std::string_view text = without_blanks(line);
        if (text.empty() || text.starts_with('#')) {
            return {};
        }
        if (text.starts_with('[') && text.ends_with(']')) {
            family_ = without_blanks(text.substr(1, text.size() - 2));
            branches_.clear();
            return {};
        }
        if (family_.empty()) {
            return tl::make_unexpected("a [Family] must come first");
        }
        if (text.starts_with("white:") || text.starts_with("black:")) {
            OpeningIdeas& ideas = book_.ideas_[family_];
            std::string_view& idea = cut_at(text, ":") == "white" ? ideas.white : ideas.black;
            idea = without_blanks(text);
            return {};
        }
        Position& position = branch_at(line.find_first_not_of(book_blanks));
        const bool is_named = text.find('|') != std::string_view::npos;
        const Result played = play(position, without_blanks(cut_at(text, "|")));
        return played && is_named ? name(position, without_blanks(text)) : played;
    }

private:
    struct Branch {
        std::size_t indent;
        Position end;
    };

    /// A line goes on from the nearest one above that is indented less.
    Position& branch_at(std::size_t indent) {
        std::erase_if(branches_, [&](const Branch& branch) { return branch.indent >= indent; });
        branches_.push_back({indent, branches_.empty() ? Position() : branches_.back().end});
        return branches_.back().end;
    }

    Result play(Position& position, std::string_view moves) {
        for (; !moves.empty(); moves = without_blanks(moves)) {
            const std::string_view word = cut_at(moves, book_blanks);
            const std::string_view number = word.substr(0, word.find_first_not_of("0123456789."));
            if (!number.empty() && number != move_number_of(position)) {
                return tl::make_unexpected(std::string(word) + " stands where move " +
                                           move_number_of(position) + " is due");
            }
            const std::string_view san = word.substr(number.size());
            if (san.empty()) {
                continue;
            }
            const auto move = read_san(position, san.substr(0, san.find('?')));
            if (!move) {
                return tl::make_unexpected(std::string(word) + " is not a legal move here");
            }
            play(position, {*move, mark_of(san)});
        }
        return {};
    }

    void play(Position& position, BookChoice choice) {
        const Key before = position.key();
        std::vector<BookChoice>& choices = book_.positions_[before].choices;
        const auto known = std::ranges::find(choices, choice.move, &BookChoice::move);
        if (known == choices.end()) {
            choices.push_back(choice);
        } else {
            known->mark = std::max(known->mark, choice.mark);
        }
        position.play(choice.move);
        book_.positions_.try_emplace(position.key(), BookPosition{{}, before, {}});
    }

    Result name(const Position& position, std::string_view text) {
        const std::string_view eco = cut_at(text, book_blanks);
        if (!is_eco_code(eco)) {
            return tl::make_unexpected("a code from A00 to E99 must follow the bar");
        }
        std::optional<Opening>& opening = book_.positions_[position.key()].opening;
        if (opening) {
            return tl::make_unexpected("the position is already " + std::string(opening->name));
        }
        std::string& whole = book_.names_.emplace_back(family_);
        if (const std::string_view variation = without_blanks(text); !variation.empty()) {
            whole.append(": ").append(variation);
        }
        opening = Opening{eco, whole};
        return {};
    }

    OpeningBook& book_;
    std::string_view family_;
    std::vector<Branch> branches_;
};

OpeningBook::OpeningBook() {
    positions_.try_emplace(Position().key());
}

tl::expected<void, BookError> OpeningBook::add(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    Reader reader(*this);
    for (int line = 1; !text.empty(); ++line) {
        if (Reader::Result read = reader.read(cut_at(text, "\n")); !read) {
            return tl::make_unexpected(BookError{line, std::move(read.error())});
        }
    }
    return {};
}

const BookPosition* OpeningBook::find(Key key) const {
    const auto found = positions_.find(key);
    return found == positions_.end() ? nullptr : &found->second;
}

std::optional<OpeningIdeas> OpeningBook::ideas_of(std::string_view family) const {
    const auto found = ideas_.find(family);
    return found == ideas_.end() ? std::nullopt : std::optional(found->second);
}

const OpeningBook& built_in_book() {
    static const OpeningBook built_in = [] {
        OpeningBook book;
        for (const std::string_view path : assets_in("openings")) {
            if (!path.ends_with(".txt")) {
                continue;
            }
            // Like a missing asset, this is a fault of the build, and the tests meet it first.
            if (const auto added = book.add(asset(path)); !added) {
                throw std::logic_error(std::string(path) + ':' +
                                       std::to_string(added.error().line) + ": " +
                                       added.error().cause);
            }
        }
        return book;
    }();
    return built_in;
}

}  // namespace ferz
