#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <tl/expected.hpp>
#include <unordered_map>

#include "analysis/openings.hpp"

namespace ferz {

/// What the book thinks of a move: it has no mark, "?!" or "?".
enum class BookMark : std::uint8_t { Sound, Dubious, Bad };

struct BookChoice {
    Move move;
    BookMark mark = BookMark::Sound;
};

struct BookPosition {
    /// Only where a line names the position.
    std::optional<Opening> opening;
    /// The position before, on the first line that came here.
    Key reached_from = 0;
    /// In the order of the table.
    std::vector<BookChoice> choices;
};

struct BookError {
    int line = 0;
    std::string cause;
};

/// The lines of assets/openings by position, so that a transposition finds them.
class OpeningBook {
public:
    OpeningBook();
    // A copy's names would point into the original.
    OpeningBook(const OpeningBook&) = delete;
    OpeningBook& operator=(const OpeningBook&) = delete;
    OpeningBook(OpeningBook&&) = default;
    OpeningBook& operator=(OpeningBook&&) = default;
    ~OpeningBook() = default;

    /// Adds a file in the format of assets/openings/README.md, which must outlive the book.
    tl::expected<void, BookError> add(std::string_view text);

    /// Null outside the book.
    const BookPosition* find(Key key) const;
    std::optional<OpeningIdeas> ideas_of(std::string_view family) const;
    std::size_t named_positions() const { return names_.size(); }

private:
    class Reader;

    std::unordered_map<Key, BookPosition> positions_;
    std::map<std::string_view, OpeningIdeas> ideas_;
    std::deque<std::string> names_;
};

/// Read when it is first asked for.
const OpeningBook& built_in_book();

}  // namespace ferz
