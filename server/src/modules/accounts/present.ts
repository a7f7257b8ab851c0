import type { User } from '@asswad/sdk/types';
import type { Row } from '../../db/tables.ts';
import { isoTime } from '../../lib/clock.ts';

export function presentUser(user: Row<'users'>): User {
  return {
    id: user.id,
    username: user.username,
    email: user.email,
    first_name: user.first_name,
    last_name: user.last_name,
    is_staff: user.is_staff === 1,
    is_owner: user.is_owner === 1,
    date_joined: isoTime(user.joined_at),
    phone_number: user.phone_number,
    address: user.address,
    profile_picture: user.profile_picture,
  };
}
