// The other half of page.cpp, which Emscripten links in. It runs on the browser's main thread.
/* global addToLibrary, Module, FS, HEAPU8, UTF8ToString, stringToNewUTF8,
          _ferz_room_for_answer, _ferz_answer, _ferz_refuse, _ferz_receive */
addToLibrary({
    ferz_call_page__deps: ["$UTF8ToString", "$stringToNewUTF8"],
    ferz_call_page: (call, method, args, bytes, size) => {
        const given = [JSON.parse(UTF8ToString(args)), HEAPU8.subarray(bytes, bytes + size)];
        new Promise((resolve) => resolve(Module["page"][UTF8ToString(method)](...given)))
            .then((answer) => {
                if (!(answer instanceof Uint8Array)) {
                    return JSON.stringify(answer ?? null);
                }
                const room = _ferz_room_for_answer(call, answer.length);
                HEAPU8.set(answer, room);
                return "null";
            })
            .then(
                (json) => _ferz_answer(call, stringToNewUTF8(json)),
                (error) => _ferz_refuse(call, error?.name === "QuotaExceededError"),
            );
    },

    ferz_connect_page__deps: ["$FS", "$UTF8ToString", "$stringToNewUTF8"],
    ferz_connect_page: (folderName) => {
        const folder = UTF8ToString(folderName);
        // The list of a file's games is read again at each choice, so the latest few files stay.
        const mostKept = 3;
        const kept = new Set();
        const keep = (name, bytes) => {
            const path = `${folder}/${name.replaceAll("/", "_")}`;
            FS.writeFile(path, bytes, { canOwn: true });
            kept.delete(path);
            kept.add(path);
            for (const old of [...kept].slice(0, -mostKept)) {
                FS.unlink(old);
                kept.delete(old);
            }
            return path;
        };
        FS.mkdir(folder);
        Module["page"].connect((message, bytes) => {
            const path = bytes && keep(message.name, bytes);
            _ferz_receive(stringToNewUTF8(JSON.stringify({ ...message, path })));
        });
    },
});
