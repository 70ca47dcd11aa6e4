#include "store/game_identity.hpp"

#include <charconv>
#include <string>

#include "notation/code_points.hpp"
#include "notation/fen.hpp"
#include "notation/names.hpp"
#include "notation/time_of_day.hpp"
#include "store/lasting_case.hpp"

namespace ferz {

namespace {

std::uint64_t hash_of_meeting(const Tags& tags, std::string_view when) {
    LastingHash hash;
    for (const std::string_view part :
         {tags.known("White"), tags.known("Black"), tags.known("Date"), when}) {
        if (part.empty() || part == "-" || part == "00:00:00") {
            return 0;
        }
        hash.add(name_key(part)).add_byte('\n');
    }
    return hash.value();
}

}  // namespace

GameIdentity identity_of(const PgnGame& game) {
    LastingHash hash;
    // The sites give the time of day, which tells two short games of one evening apart.
    for (const char* name : {"White", "Black", "Date", "Round", "UTCTime", "EndTime"}) {
        const std::string_view value = game.tags.known(name);
        hash.add(value == "-" ? "" : lasting_lower_case(single_spaced(value))).add_byte('\n');
    }
    const GameTree& tree = game.tree;
    if (tree.children(GameTree::root).empty()) {
        // Chapters of a study that are all words have nothing else to go by.
        hash.add(game.tags.known("Event")).add(tree.annotation(GameTree::root).comment);
    }
    if (const Position& start = tree.position(GameTree::root); start != Position::start()) {
        hash.add(to_fen(start));
    }
    for (NodeId node = GameTree::root; !tree.children(node).empty();) {
        node = tree.children(node).front();
        hash = with_move(hash, tree.move(node));
    }
    return hash.value();
}

LastingHash with_move(LastingHash hash, Move move) {
    return hash.add_byte(static_cast<char>(move.from()))
        .add_byte(static_cast<char>(move.to()))
        .add_byte(static_cast<char>(move.promotion()));
}

std::uint64_t moment_of(const Tags& tags) {
    const std::uint64_t seed = number_in_tag(tags, "FerzSeed");
    return seed != 0 ? LastingHash().add(tags.get("FerzStarted")).add(seed).value()
                     : hash_of_meeting(tags, moment_in_day(tags));
}

std::uint64_t round_of(const Tags& tags) {
    return hash_of_meeting(tags, tags.known("Round"));
}

std::uint64_t digest_of(const RawGame& game) {
    LastingHash hash;
    const auto add_ascii = [&hash](std::string_view text) {
        for (const char byte : text) {
            if (is_ascii(byte) && byte != ' ') {
                hash.add_byte(byte);
            }
        }
        hash.add_byte('\n');
    };
    for (const Tag& tag : game.tags) {
        add_ascii(tag.name);
        add_ascii(tag.value);
    }
    for (const PgnToken& token : game.movetext) {
        add_ascii(token.text);
    }
    add_ascii(game.fault ? game.fault->text : "");
    return hash.value();
}

void mark_as_copy(Tags& tags, GameOrigin original) {
    if (original.game != 0) {
        tags.set(original.text != 0 ? "FerzCopyOf" : "FerzOpenedAs", std::to_string(original.game));
    }
    if (original.text != 0) {
        tags.set("FerzCopyOfText", std::to_string(original.text));
    }
}

GameOrigin copied_game(const Tags& tags) {
    return {number_in_tag(tags, tags.has("FerzCopyOf") ? "FerzCopyOf" : "FerzOpenedAs"),
            number_in_tag(tags, "FerzCopyOfText")};
}

std::uint64_t number_in_tag(const Tags& tags, std::string_view name) {
    const std::string_view text = tags.get(name);
    std::uint64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

}  // namespace ferz
