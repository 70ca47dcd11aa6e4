#include "store/toml_text.hpp"

#include "support/catch.hpp"

namespace ferz {
namespace {

TEST_CASE("A changed key leaves the rest of a TOML text alone, whatever its keys and values") {
    const std::string text =
        GENERATE(R"("\t" = 1)", R"("a\nb" = 1)", R"("it's" = 1)", R"("" = 1)", R"("ладья" = 1)",
                 R"("a.b" = "'''")", "[\"it's\".\"\\t\"]\n\"'\" = [{\"'\" = {}}, []]",
                 "a = [inf, 0.001, -9223372036854775808]", "[[a]]\nb.c = 1\n[[a]]\n[empty]",
                 "z = 2026-01-02T03:04:05Z\n[a]\nb = true", "name = \"\"\"two\nlines\"\"\"\nb = 1");
    CAPTURE(text);
    toml::table table = toml::parse(text);
    const toml::value<std::string> name("a'''b\t");
    const std::string changed =
        with_lines_changed(text, std::vector<TomlChange>{{"name", &name, table.get("name")}});
    table.insert_or_assign("name", name);
    CHECK(toml::parse(changed) == table);
}

TEST_CASE("Written TOML has its values first, and then a section for each table") {
    const toml::table table{{"version", 1}, {"solved", toml::table{{"back-rank", 2}}}};
    CHECK(to_toml_text(table) == "version = 1\n\n[solved]\nback-rank = 2\n");
}

}  // namespace
}  // namespace ferz
