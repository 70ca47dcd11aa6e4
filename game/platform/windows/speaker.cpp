#include <windows.h>

// Before sapi.h, so that it defines its identifiers.
#include <initguid.h>
#include <sapi.h>
#include <wrl/client.h>

#include <array>
#include <cwchar>

#include "platform/speech.hpp"
#include "platform/windows/utf16.hpp"

namespace ferz {
namespace {

using Microsoft::WRL::ComPtr;

/// Such as "es", whichever country the voice is of. SAPI gives locales in hexadecimal: "80A;A".
std::string language_of(ISpObjectToken& voice) {
    ComPtr<ISpDataKey> attributes;
    wchar_t* locales = nullptr;
    std::array<char, 9> code{};
    if (SUCCEEDED(voice.OpenKey(L"Attributes", &attributes)) &&
        SUCCEEDED(attributes->GetStringValue(L"Language", &locales))) {
        GetLocaleInfoA(std::wcstoul(locales, nullptr, 16), LOCALE_SISO639LANGNAME, code.data(),
                       code.size());
        CoTaskMemFree(locales);
    }
    return code.data();
}

/// Leaves the user's usual voice where none is installed for the language.
void choose_voice(ISpVoice& voice, const std::string& language) {
    // The second list has the voices that are added in Settings.
    for (const wchar_t* list :
         {LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices)",
          LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices)"}) {
        ComPtr<ISpObjectTokenCategory> category;
        ComPtr<IEnumSpObjectTokens> voices;
        if (FAILED(CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_ALL,
                                    IID_ISpObjectTokenCategory, &category)) ||
            FAILED(category->SetId(list, FALSE)) ||
            FAILED(category->EnumTokens(nullptr, nullptr, &voices))) {
            continue;
        }
        for (ComPtr<ISpObjectToken> one;
             voices->Next(1, one.ReleaseAndGetAddressOf(), nullptr) == S_OK;) {
            if (language_of(*one.Get()) == language) {
                voice.SetVoice(one.Get());
                return;
            }
        }
    }
}

void speak_and_wait(const Utterance& words, const std::stop_token& stop) {
    ComPtr<ISpVoice> voice;
    if (FAILED(CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_ISpVoice, &voice))) {
        return;
    }
    choose_voice(*voice.Get(), words.language);
    // Not as XML, so that a player's name stays text.
    if (SUCCEEDED(
            voice->Speak(to_utf16(words.text).c_str(), SPF_ASYNC | SPF_IS_NOT_XML, nullptr))) {
        while (voice->WaitUntilDone(20) == S_FALSE && !stop.stop_requested()) {
        }
        voice->Speak(nullptr, SPF_PURGEBEFORESPEAK, nullptr);
    }
}

}  // namespace

Speaker system_speaker() {
    return [](const Utterance& words, const std::stop_token& stop) {
        if (SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED))) {
            speak_and_wait(words, stop);
            CoUninitialize();
        }
    };
}

}  // namespace ferz
