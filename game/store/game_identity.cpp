#include "store/game_identity.hpp"

#include <charconv>
#include <string>

#include "notation/code_points.hpp"
#include "notation/fen.hpp"
#include "store/lasting_case.hpp"
#include "store/lasting_hash.hpp"

namespace ferz {

GameIdentity identity_of(const PgnGame& game) {
    return identities_so_far(game).back();
}

std::vector<GameIdentity> identities_so_far(const PgnGame& game) {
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
    std::vector<GameIdentity> identities{hash.value()};
    for (NodeId node = GameTree::root; !tree.children(node).empty();) {
        node = tree.children(node).front();
        const Move move = tree.move(node);
        hash.add_byte(static_cast<char>(move.from())).add_byte(static_cast<char>(move.to()));
        hash.add_byte(static_cast<char>(move.promotion()));
        identities.push_back(hash.value());
    }
    return identities;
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

void mark_as_copy(Tags& tags, GameIdentity original) {
    if (original != 0) {
        tags.set("FerzCopyOf", std::to_string(original));
    }
}

GameIdentity copied_game(const Tags& tags) {
    const std::string_view text = tags.get("FerzCopyOf");
    GameIdentity original = 0;
    std::from_chars(text.data(), text.data() + text.size(), original);
    return original;
}

}  // namespace ferz
