#pragma once

#include <ledgehound/audio/animation_event.hpp>
#include <ledgehound/audio/audio_mixer.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// The stem of the file in assets/sounds that an event sounds like; empty if it makes no sound.
std::string_view eventSoundName(const Event& event, const Data& data);

/// Plays one tick's events from where they happened, as the player hears them, and the music of the room or the boss.
void playTickSounds(AudioMixer& mixer, const Simulation& simulation, std::span<const Event> events);

/// Plays the sound of each name. One that has no sound is passed over, for it may name only an effect.
void playAnimationSounds(AudioMixer& mixer, const Simulation& simulation, std::span<const AnimationEvent> events);

} // namespace ledgehound
