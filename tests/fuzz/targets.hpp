#pragma once

#include <stdexcept>
#include <string>

/// Each target gives any bytes to a parser, and throws if what comes out breaks a promise.
namespace ferz::fuzz {

void fen(const std::string& bytes);
/// A FEN or an empty line, then a move on each line.
void san(const std::string& bytes);
void pgn(const std::string& bytes);
/// PGN, taken as exercises, as a worksheet and as chapters of a repertoire.
void study(const std::string& bytes);
/// A line for `ferz-engine explain`.
void question(const std::string& bytes);
/// Lines for `ferz-engine referee`.
void referee(const std::string& bytes);
/// What a client says to our engine, or another engine to us.
void uci(const std::string& bytes);
void settings(const std::string& bytes);
void lesson(const std::string& bytes);
/// The name of a file in the data folder on the first line, and then its content.
void stored(const std::string& bytes);
/// The library's index, or the cached table of king and rook against king.
void cache(const std::string& bytes);
/// A backup, and also the names of one's files, a line each.
void backup(const std::string& bytes);
void puzzles(const std::string& bytes);

inline void promise(bool kept, const char* words) {
    if (!kept) {
        throw std::logic_error(std::string("broken: ") + words);
    }
}

}  // namespace ferz::fuzz
