#include "text/catalogue.hpp"

#include <algorithm>
#include <utility>

namespace ferz {
namespace {

struct PoEntry {
    std::string context;
    std::string english;
    std::string english_plural;
    std::vector<std::string> forms;
};

void append_quoted(std::string& text, std::string_view line) {
    for (std::size_t i = line.find('"') + 1; i < line.size() && line[i] != '"'; ++i) {
        char letter = line[i];
        if (letter == '\\' && ++i < line.size()) {
            letter = line[i] == 'n' ? '\n' : (line[i] == 't' ? '\t' : line[i]);
        }
        text += letter;
    }
}

// The field that a keyword line fills, in a new entry if the last one is complete.
std::string& open_po_field(std::vector<PoEntry>& entries, std::string_view line) {
    if (line.starts_with("msgstr")) {
        return entries.back().forms.emplace_back();
    }
    if (!entries.back().forms.empty()) {
        entries.emplace_back();
    }
    PoEntry& entry = entries.back();
    if (line.starts_with("msgctxt")) {
        return entry.context;
    }
    return line.starts_with("msgid_plural") ? entry.english_plural : entry.english;
}

std::vector<PoEntry> read_po_entries(std::string_view text) {
    std::vector<PoEntry> entries(1);
    std::string* field = &entries.back().english;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        if (line.starts_with("msg")) {
            field = &open_po_field(entries, line);
        } else if (!line.starts_with('"')) {
            continue;
        }
        append_quoted(*field, line);
    }
    return entries;
}

}  // namespace

void Catalogue::add(std::string_view po_text) {
    for (PoEntry& entry : read_po_entries(po_text)) {
        const bool is_header = entry.english.empty();
        if (!is_header) {
            contexts_[entry.context].try_emplace(std::move(entry.english), std::move(entry.forms));
        }
    }
}

const char* Catalogue::find(std::string_view context, std::string_view english,
                            std::size_t form) const {
    const auto texts = contexts_.find(context);
    if (texts == contexts_.end()) {
        return nullptr;
    }
    const auto entry = texts->second.find(english);
    if (entry == texts->second.end() || form >= entry->second.size() ||
        entry->second[form].empty()) {
        return nullptr;
    }
    return entry->second[form].c_str();
}

}  // namespace ferz
