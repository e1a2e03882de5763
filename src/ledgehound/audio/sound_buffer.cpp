#include <ledgehound/audio/sound_buffer.hpp>

#include <SDL_audio.h>
#include <SDL_endian.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <array>
#include <memory>

namespace ledgehound {
namespace {

using AudioConverter = std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)>;

AudioConverter makeAudioConverter(SDL_AudioFormat format, int channels, long rate) {
    return {SDL_NewAudioStream(format, static_cast<Uint8>(channels), static_cast<int>(rate), AUDIO_S16SYS,
                               SoundBuffer::channels, SoundBuffer::sampleRate),
            SDL_FreeAudioStream};
}

SoundBuffer drainAudioConverter(SDL_AudioStream* converter) {
    SDL_AudioStreamFlush(converter);
    const int bytes = SDL_AudioStreamAvailable(converter);
    if (bytes <= 0) return {.error = "it is empty"};
    SoundBuffer sound{std::vector<std::int16_t>(static_cast<std::size_t>(bytes) / sizeof(std::int16_t))};
    SDL_AudioStreamGet(converter, sound.samples.data(), bytes);
    return sound;
}

SoundBuffer readWav(const std::string& file) {
    SDL_AudioSpec spec{};
    Uint8* bytes = nullptr;
    Uint32 size = 0;
    if (SDL_LoadWAV(file.c_str(), &spec, &bytes, &size) == nullptr) return {.error = SDL_GetError()};
    const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner{bytes, SDL_FreeWAV};
    const AudioConverter converter = makeAudioConverter(spec.format, spec.channels, spec.freq);
    if (!converter || SDL_AudioStreamPut(converter.get(), bytes, static_cast<int>(size)) != 0)
        return {.error = SDL_GetError()};
    return drainAudioConverter(converter.get());
}

SoundBuffer readOgg(const std::string& file) {
    OggVorbis_File ogg{};
    if (ov_fopen(file.c_str(), &ogg) != 0) return {.error = "it is not Ogg Vorbis"};
    const std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> owner{&ogg, ov_clear};
    const vorbis_info& info = *ov_info(&ogg, 0);
    const AudioConverter converter = makeAudioConverter(AUDIO_S16LSB, info.channels, info.rate);
    if (!converter) return {.error = SDL_GetError()};
    std::array<char, 16'384> block{};
    while (const long size = ov_read(&ogg, block.data(), block.size(), 0, 2, 1, nullptr)) {
        if (size < 0) return {.error = "it is damaged"};
        if (SDL_AudioStreamPut(converter.get(), block.data(), static_cast<int>(size)) != 0)
            return {.error = SDL_GetError()};
    }
    return drainAudioConverter(converter.get());
}

} // namespace

SoundBuffer readSoundFile(const std::filesystem::path& file) {
    return file.extension() == ".ogg" ? readOgg(file.string()) : readWav(file.string());
}

} // namespace ledgehound
