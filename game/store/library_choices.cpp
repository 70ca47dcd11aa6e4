#include "store/library_choices.hpp"

#include "store/toml_text.hpp"

namespace ferz {
namespace {

constexpr int library_choices_version = 1;

void read_names(const toml::node* node, std::set<std::string>& names,
                std::vector<long>& bad_lines) {
    if (node == nullptr) {
        return;
    }
    if (const toml::array* several = node->as_array()) {
        for (const toml::node& one : *several) {
            read_names(&one, names, bad_lines);
        }
    } else if (const std::optional<std::string> name = scalar_text(*node)) {
        names.insert(*name);
    } else {
        bad_lines.push_back(node->source().begin.line);
    }
}

FileReading<LibraryChoices> read_library_choices(std::string_view text) {
    const auto toml = parse_toml(text);
    if (!toml) {
        return tl::unexpected(toml.error());
    }
    if (whole_number_in(toml->get("version")) > library_choices_version) {
        return tl::unexpected(FileFault::NewerVersion);
    }
    FileContent<LibraryChoices> content;
    read_names(toml->get("names"), content.value.names, content.bad_lines);
    read_names(toml->get("other_names"), content.value.other_names, content.bad_lines);
    content.value.reviews_all = (*toml)["review_all"].value_exact<bool>().value_or(false);
    return content;
}

toml::array array_of(const std::set<std::string>& names) {
    toml::array array;
    for (const std::string& name : names) {
        array.push_back(name);
    }
    return array;
}

std::string write_library_choices(const LibraryChoices& choices,
                                  const std::optional<std::string>& /*stored*/) {
    return to_toml_text(toml::table{{"version", library_choices_version},
                                    {"names", array_of(choices.names)},
                                    {"other_names", array_of(choices.other_names)},
                                    {"review_all", choices.reviews_all}});
}

}  // namespace

LibraryChoicesFile::LibraryChoicesFile(const Path& data_folder, Storage& storage)
    : SharedFile(data_folder / "library.toml", {read_library_choices, write_library_choices},
                 storage) {}

void LibraryChoicesFile::set_name(const std::string& name, bool is_the_players) {
    edit([name, is_the_players](LibraryChoices& choices) {
        const auto is_it = [&](const std::string& other) {
            return name_key(other) == name_key(name);
        };
        std::erase_if(choices.names, is_it);
        std::erase_if(choices.other_names, is_it);
        (is_the_players ? choices.names : choices.other_names).insert(name);
    });
}

}  // namespace ferz
