#include "shell/sound/audio_device.h"

namespace linkleap {

AudioDevice::AudioDevice()
    : device_(alcOpenDevice(nullptr)),
      context_(device_ == nullptr ? nullptr : alcCreateContext(device_, nullptr)) {
    if (isOpen()) {
        alcMakeContextCurrent(context_);
        alGenSources(voices, sources_.data());
        alGenBuffers(voices, buffers_.data());
    }
}

AudioDevice::~AudioDevice() {
    if (isOpen()) {
        alDeleteSources(voices, sources_.data());
        alDeleteBuffers(voices, buffers_.data());
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(context_);
    }
    if (device_ != nullptr) {
        alcCloseDevice(device_);
    }
}

void AudioDevice::play(const AudioOutput::Request& request) {
    constexpr int rate = 44'100;
    std::vector<ALshort> samples;
    for (const float sample : synthesise(request.sound, request.pitchStep, rate)) {
        samples.push_back(static_cast<ALshort>(sample * 32'767));
    }
    voice_ = (voice_ + 1) % voices;
    const ALuint source = sources_[voice_];
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, 0);
    alBufferData(buffers_[voice_], AL_FORMAT_MONO16, samples.data(),
                 static_cast<ALsizei>(samples.size() * sizeof(ALshort)), rate);
    alSourcei(source, AL_BUFFER, static_cast<ALint>(buffers_[voice_]));
    alSourcef(source, AL_GAIN, request.gain);
    alSourcePlay(source);
}

} // namespace linkleap
