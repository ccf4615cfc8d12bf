#include "full.hpp"

void pong::set_volume(const Profile& profile, Volume& volume) {
  volume.master = Fixed::ratio(profile.volume, loudest);
  volume.music = profile.music ? 1 : 0;
}
