#pragma once

#include <ledgehound/audio/animation_event.hpp>
#include <ledgehound/audio/audio_mixer.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// The name of the event's file in assets/sounds, without extension. Empty if the event is silent.
std::string_view eventSoundName(const Event& event, const Data& data);

/// Plays one tick's events, positioned relative to the player, and the music of the room or boss.
void playTickSounds(AudioMixer& mixer, const Simulation& simulation, std::span<const Event> events);

/// Plays the sound named by each event. A name with no file is skipped, as it may be only a particle effect.
void playAnimationSounds(AudioMixer& mixer, const Simulation& simulation, std::span<const AnimationEvent> events);

} // namespace ledgehound
